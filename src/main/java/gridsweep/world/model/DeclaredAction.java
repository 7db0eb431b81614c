package gridsweep.world.model;

import java.util.List;

/** An action of a model file, with the line that declares it. */
record DeclaredAction(String state, String name, int line, List<DeclaredOutcome> outcomes) {
  /** {@code done} ends the episode, whatever the next state is. */
  record DeclaredOutcome(
      Quantity probability, String next, Quantity reward, boolean done, int line) {}

  /** How a message about this action begins. */
  String place() {
    return "state " + state + ", action " + name + ": ";
  }

  boolean hasFormulaProbability() {
    return outcomes.stream().anyMatch(outcome -> !outcome.probability().constant());
  }
}

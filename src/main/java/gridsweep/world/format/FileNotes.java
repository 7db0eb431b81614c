package gridsweep.world.format;

import gridsweep.io.BadInputException;
import gridsweep.solver.InvalidModelException;
import gridsweep.text.PlainText;
import gridsweep.world.Actions;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Tells the user what was assumed or left out in reading a file, or why it is refused. */
record FileNotes(String file, Consumer<String> notes) {
  private static final int MOST_NAMED = 20;

  void add(String note) {
    notes.accept(PlainText.clean(file + ": " + note + "."));
  }

  void ignored(String noun, List<String> names) {
    if (!names.isEmpty()) {
      add("ignored the " + noun + (names.size() > 1 ? "s " : " ") + quoted(names));
    }
  }

  void impliedTerminals(List<String> states) {
    if (!states.isEmpty()) {
      String verbs = states.size() > 1 ? " have no rows, and so are" : " has no rows, and so is";
      add(quoted(states) + verbs + " terminal");
    }
  }

  BadInputException refusal(String problem) {
    return new BadInputException(file + ": " + problem);
  }

  /** A fault in the file's model or policy, with the remedy if it is a sum of probabilities. */
  BadInputException refusal(InvalidModelException fault) {
    String problem = String.valueOf(fault.getMessage());
    boolean isSum = problem.endsWith(", not 1") && !problem.endsWith(" 0, not 1");
    String remedy =
        problem.contains(", action " + Actions.ONLY_ACTION + ": ")
            ? "; correct them, or if there is a choice here, name its column \"action\""
            : "; correct them, or rescale them with --normalize";
    return refusal(problem + (isSum ? remedy : ""));
  }

  private static String quoted(List<String> names) {
    String shown =
        names.stream().limit(MOST_NAMED).map(PlainText::quote).collect(Collectors.joining(", "));
    int more = names.size() - MOST_NAMED;
    return more > 0 ? shown + " and " + more + " more" : shown;
  }
}

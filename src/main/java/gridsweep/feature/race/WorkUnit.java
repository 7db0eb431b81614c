package gridsweep.feature.race;

import gridsweep.solver.Model;
import gridsweep.solver.Work;
import gridsweep.text.PlainText;

/** What a race counts as work. */
public enum WorkUnit {
  OPERATIONS("backups, model lookups and queue operations together"),
  LOOKUPS("outcomes read from the model or sampled"),
  BACKUPS("values written, however much each one took");

  private final String about;

  WorkUnit(String about) {
    this.about = about;
  }

  public String label() {
    return PlainText.label(this);
  }

  String about() {
    return about;
  }

  public long of(Work work) {
    return switch (this) {
      case OPERATIONS -> work.backups() + work.lookups() + work.queueOperations();
      case LOOKUPS -> work.lookups();
      case BACKUPS -> work.backups();
    };
  }

  /** Returns what one sweep of value iteration costs. */
  long ofSweep(Model model) {
    return Math.max(1, of(new Work(model.nonTerminalStates(), model.totalOutcomes(), 0)));
  }
}

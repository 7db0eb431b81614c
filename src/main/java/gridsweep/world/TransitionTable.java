package gridsweep.world;

import gridsweep.io.Documents;
import gridsweep.io.Limits;
import gridsweep.table.CsvReader;

/** Reads a CSV or TSV table with one outcome in each row. */
final class TransitionTable {
  private TransitionTable() {}

  static void read(Documents documents, String file, Limits limits, Transitions into) {
    try (CsvReader csv =
        CsvReader.open(
            documents, file, limits, "state", "action", "next", "probability", "reward")) {
      int state = csv.column("state");
      int action = csv.column("action");
      int next = csv.column("next");
      int probability = csv.column("probability");
      int reward = csv.column("reward");
      int done = csv.column("done");
      while (csv.next()) {
        boolean ends = done >= 0 && csv.flag(done);
        String from = csv.name(state);
        String by = csv.name(action);
        String to = ends ? csv.text(next) : csv.name(next);
        into.add(from, by, to, csv.number(probability), csv.number(reward), ends);
      }
    }
  }
}

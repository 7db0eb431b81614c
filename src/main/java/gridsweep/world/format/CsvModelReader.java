package gridsweep.world.format;

import gridsweep.io.Documents;
import gridsweep.io.Limits;
import gridsweep.table.CsvReader;
import gridsweep.table.Numerals;
import gridsweep.text.PlainText;
import gridsweep.world.Actions;

/**
 * Reads a CSV or TSV table with one outcome in each row. With no actions, it is a Markov reward
 * process.
 */
final class CsvModelReader {
  private CsvModelReader() {}

  static void read(Documents documents, String file, Limits limits, TableBuilder into) {
    try (CsvReader csv =
        CsvReader.open(documents, file, limits, "state", "next", "probability", "reward")) {
      int state = csv.column("state");
      int action = csv.column("action");
      int next = csv.column("next");
      int probability = csv.column("probability");
      int reward = csv.column("reward");
      int done = csv.column("done");
      int gamma = csv.column("gamma");
      if (csv.hasCoordinates("state") && csv.hasCoordinates("next")) {
        csv.useCoordinates("state");
        csv.useCoordinates("next");
      }
      String discount = "";
      while (csv.next()) {
        boolean ends = done >= 0 && csv.flag(done);
        String from = csv.name(state);
        String by = action < 0 ? Actions.ONLY_ACTION : csv.name(action);
        String to = ends ? csv.text(next) : csv.name(next);
        into.add(from, by, to, csv.number(probability), csv.number(reward), ends);
        String cell = csv.text(gamma);
        if (!cell.isEmpty() && !cell.equals(discount)) {
          readDiscount(csv, gamma, discount, into);
          discount = cell;
        }
      }
      into.notes().ignored("column", csv.ignoredColumns());
      if (discount.isEmpty()) {
        csv.title().stream()
            .filter(line -> line.matches("(?iu).*(gamma|γ|discount).*\\d.*"))
            .findFirst()
            .ifPresent(
                line ->
                    into.notes()
                        .add(
                            "ignored the title "
                                + PlainText.quote(line)
                                + "; a discount goes in a column \"gamma\""));
      }
    }
  }

  private static void readDiscount(CsvReader csv, int column, String earlier, TableBuilder into) {
    double gamma = csv.number(column);
    if (gamma < 0 || gamma > 1) {
      throw csv.error("gamma must be from 0 to 1, not " + Numerals.format(gamma));
    }
    if (!earlier.isEmpty() && gamma != into.gamma()) {
      throw csv.error(
          "gamma is "
              + csv.text(column)
              + " here and "
              + earlier
              + " above; a model has one discount");
    }
    into.gamma(gamma);
  }
}

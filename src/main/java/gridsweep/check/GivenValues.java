package gridsweep.check;

import gridsweep.command.Numbers;
import gridsweep.solver.Model;
import gridsweep.text.PlainText;
import gridsweep.world.World;
import gridsweep.world.board.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** A learner's value for each state, with the room that the digits given leave for rounding. */
final class GivenValues {
  /** Single precision is good to about this share of a value. */
  private static final double ARITHMETIC = 1e-6;

  private static final int OWN_WIDTH = 9;

  private final double[] values;
  private final double[] rounding;
  private final int[] compared;
  private final double tolerance;

  GivenValues(World world, Submission submission, Arrangement arrangement, double tolerance) {
    this.tolerance = tolerance;
    Model model = world.model();
    int mostActions = IntStream.range(0, model.states()).map(model::actions).max().orElse(0);
    List<Optional<Figure>> figures =
        IntStream.range(0, model.states())
            .mapToObj(s -> figure(model, mostActions, submission, arrangement, s))
            .toList();
    values = figures.stream().mapToDouble(f -> f.map(Figure::value).orElse(Double.NaN)).toArray();
    compared = IntStream.range(0, values.length).filter(s -> counts(world, s) && has(s)).toArray();
    // Printers drop trailing zeros, so the longest number speaks for the rest. They keep either a
    // number of decimals or a number of digits.
    List<Figure> written = figures.stream().flatMap(Optional::stream).toList();
    int decimals = written.stream().mapToInt(Figure::decimals).max().orElse(0);
    int digits = written.stream().mapToInt(Figure::digits).max().orElse(0);
    // Gridsweep's own grids keep their zeros, and give larger numbers fewer decimals.
    boolean padded =
        written.stream()
            .allMatch(f -> Figure.parse(Numbers.fit(f.value(), OWN_WIDTH)).equals(Optional.of(f)));
    rounding = new double[values.length];
    for (int state = 0; state < values.length; state++) {
      Figure figure = figures.get(state).orElse(new Figure(0, 0, 0));
      rounding[state] =
          digits == 0
              ? 0
              : lastPlace(
                      values[state],
                      padded && figure.digits() > 0 ? figure.decimals() : decimals,
                      digits)
                  / 2;
    }
  }

  /** Tells whether a state's value matters: no one ever acts in a terminal or on the cliff. */
  static boolean counts(World world, int state) {
    return !world.model().terminal(state) && world.board().terrainOf(state) != Terrain.CLIFF;
  }

  private static double lastPlace(double value, int decimals, int digits) {
    double leading = Double.isFinite(value) ? Math.floor(Math.log10(Math.abs(value))) : 0;
    return Math.pow(10, Math.max(-decimals, leading + 1 - digits));
  }

  /** Returns a state's number, or the largest of its q values. */
  private static Optional<Figure> figure(
      Model model, int mostActions, Submission submission, Arrangement arrangement, int state) {
    List<String> words = submission.at(state, arrangement).words();
    List<Figure> figures = new ArrayList<>(words.size());
    boolean strict = arrangement == Arrangement.UPRIGHT && !model.terminal(state);
    for (String word : words) {
      Optional<Figure> figure = Figure.parse(word);
      figure.ifPresent(figures::add);
      if (strict && figure.isEmpty() && word.chars().anyMatch(Character::isDigit)) {
        throw submission.fault(state, PlainText.quote(word) + " is not a number");
      }
    }
    if (strict) {
      // A rectangular q table pads its rows, and the gambler's often has a stake of 0.
      if (words.size() > 1
          && (words.size() < model.actions(state) || words.size() > mostActions + 1)) {
        throw submission.fault(
            state,
            "there are "
                + words.size()
                + " numbers, which is neither one value nor one for each action");
      }
    }
    return figures.stream().max(Comparator.comparingDouble(Figure::value));
  }

  boolean has(int state) {
    return !Double.isNaN(values[state]);
  }

  /** Returns a state's value, or NaN if none was given. */
  double value(int state) {
    return values[state];
  }

  /** Returns the states that count and have a value. */
  IntStream states() {
    return Arrays.stream(compared);
  }

  int count() {
    return compared.length;
  }

  /** Returns how far a state's value may be from the number that it stands for. */
  double slack(int state) {
    double size = Double.isFinite(values[state]) ? Math.abs(values[state]) : 0;
    return rounding[state] + Math.max(tolerance, ARITHMETIC * size);
  }

  boolean agrees(int state, double value) {
    return values[state] == value || Math.abs(values[state] - value) <= slack(state);
  }

  /** Tells whether these are a table's values, rounded. */
  boolean match(IntToDoubleFunction table) {
    for (int state : compared) {
      if (!agrees(state, table.applyAsDouble(state))) {
        return false;
      }
    }
    return true;
  }

  /** Tells whether these are a table's values with the further digits cut off. */
  boolean matchCut(IntToDoubleFunction table) {
    return states()
        .allMatch(
            state -> {
              double exact = table.applyAsDouble(state);
              double lost = Math.signum(exact) * (exact - values[state]);
              double error = slack(state) - rounding[state];
              // A whole last digit is a mistake: -13 is not -14 cut short.
              return lost > -error && lost < 2 * rounding[state] - error;
            });
  }

  /** Says so if these are a table's values plus a constant, or times one, well past rounding. */
  Optional<String> distortion(IntToDoubleFunction table) {
    int largest =
        states()
            .boxed()
            .max(Comparator.comparingDouble(s -> Math.abs(table.applyAsDouble(s))))
            .orElseThrow();
    double offset = values[largest] - table.applyAsDouble(largest);
    double factor = values[largest] / table.applyAsDouble(largest);
    double room = slack(largest);
    if (Math.abs(offset) <= 4 * room) {
      return Optional.empty();
    }
    if (states()
        .allMatch(s -> Math.abs(values[s] - table.applyAsDouble(s) - offset) <= slack(s) + room)) {
      return Optional.of(
          "Every value is "
              + Numbers.rough(Math.abs(offset))
              + (offset > 0 ? " too high." : " too low."));
    }
    return states()
            .allMatch(s -> Math.abs(values[s] - table.applyAsDouble(s) * factor) <= slack(s) + room)
        ? Optional.of("Every value is " + Numbers.brief(factor) + " times the right one.")
        : Optional.empty();
  }

  double squaredDistance(IntToDoubleFunction table) {
    return states()
        .filter(state -> values[state] != table.applyAsDouble(state))
        .mapToDouble(state -> Math.pow(values[state] - table.applyAsDouble(state), 2))
        .sum();
  }
}

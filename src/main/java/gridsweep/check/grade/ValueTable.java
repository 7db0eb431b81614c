package gridsweep.check.grade;

import gridsweep.check.diagnosis.GivenValues;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Solution;
import gridsweep.table.printed.PrintedTable.Row;
import gridsweep.table.printed.WrittenNumber;
import gridsweep.text.PlainText;
import gridsweep.world.answer.ActionNotation;
import gridsweep.world.answer.Answer;
import gridsweep.world.answer.Arrangement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The numbers of an answer, each with the true number that it should be. */
final class ValueTable {
  /** A number in the file; its action is -1 if it is a state's value. */
  record GivenNumber(int state, int action, WrittenNumber number, double expected) {
    double error() {
      return number.value() == expected ? 0 : number.value() - expected;
    }
  }

  private final Answer answer;
  private final Model model;
  private final ValueTolerance tolerance;
  private final Solution truth;
  private final ActionNotation notation;
  private final Arrangement arrangement;
  private final GivenNumbers entries;
  private final boolean ragged;
  private final Rounding rounding;
  private final boolean truncated;

  ValueTable(
      Answer answer, ValueTolerance tolerance, ActionNotation notation, Arrangement arrangement) {
    this.answer = answer;
    this.tolerance = tolerance;
    this.notation = notation;
    this.arrangement = arrangement;
    truth = tolerance.truth();
    model = truth.model();
    ragged = differ(answer.choices().mapToDouble(model::actions));
    entries = new GivenNumbers(model.states(), this::read);
    // Values that all round to one number say nothing about any state.
    boolean hideDifferences =
        !differ(counted().mapToDouble(entry -> entry.number().value()))
            && differ(counted().mapToDouble(GivenNumber::expected));
    rounding = Rounding.of(entries.numbers(), hideDifferences);
    truncated = counted().allMatch(this::isTruncated);
  }

  private Stream<GivenNumber> counted() {
    return entries.all().filter(entry -> answer.isAsked(entry.state()));
  }

  private static boolean differ(DoubleStream numbers) {
    double[] first = {Double.NaN};
    return numbers.anyMatch(
        number -> {
          first[0] = Double.isNaN(first[0]) ? number : first[0];
          return number != first[0];
        });
  }

  private List<GivenNumber> read(int state) {
    Row row = answer.at(state, arrangement);
    List<String> cells = row.cells();
    boolean strict = arrangement == Arrangement.UPRIGHT && answer.isAsked(state);
    boolean perAction = (cells.size() > 1 || row.hasNames()) && model.actions(state) > 1;
    if (strict && perAction && !row.hasNames() && cells.size() < model.actions(state)) {
      throw answer.fault(
          state,
          "there are "
              + cells.size()
              + " numbers, which is neither one value nor one for each action");
    }
    List<GivenNumber> read = new ArrayList<>(cells.size());
    for (int i = 0; i < cells.size(); i++) {
      WrittenNumber number = WrittenNumber.parse(cells.get(i)).orElse(null);
      if (number == null) {
        if (strict && cells.get(i).chars().anyMatch(Character::isDigit)) {
          throw answer.fault(state, PlainText.quote(cells.get(i)) + " is not a number");
        }
        continue;
      }
      int action = perAction ? notation.ofColumn(state, row, i) : -1;
      if (action >= 0) {
        read.add(new GivenNumber(state, action, number, truth.q(state, action)));
      } else if (cells.size() == 1 || !isPadding(state, number.value())) {
        read.add(new GivenNumber(state, -1, number, truth.value(state)));
      }
    }
    // A row of nothing but padding still claims that the state is worth that much.
    return read.isEmpty() && cells.size() > 1
        ? WrittenNumber.parse(cells.get(0)).stream()
            .map(number -> new GivenNumber(state, -1, number, truth.value(state)))
            .toList()
        : read;
  }

  /**
   * Tells a filler for an action that the state lacks. Any other number there must be the state's
   * value, as at an exit or for the gambler's stake of 0.
   */
  private boolean isPadding(int state, double number) {
    return !model.terminal(state)
        && (model.actions(state) == 1 || ragged)
        && (number == 0
            || number <= -1e9
            || (model.actions(state) > 1 && number < truth.value(state)));
  }

  ActionNotation notation() {
    return notation;
  }

  /** Returns a state's entry that is furthest from right; none if it has none. */
  Optional<GivenNumber> worst(int state) {
    List<GivenNumber> given = entries.get(state);
    return given.size() == 1
        ? Optional.of(given.get(0))
        : given.stream()
            .max(
                Comparator.comparing((GivenNumber entry) -> !isRight(state, entry))
                    .thenComparingDouble(entry -> Math.abs(entry.error())));
  }

  /** Tells whether a state has a value, or else a q value for each of its actions. */
  boolean isComplete(int state) {
    BitSet actions = new BitSet(0);
    List<GivenNumber> given = entries.get(state);
    for (GivenNumber entry : given) {
      if (entry.action() >= 0) {
        actions.set(entry.action());
      }
    }
    return actions.isEmpty() ? !given.isEmpty() : actions.cardinality() == model.actions(state);
  }

  boolean isRight(int state, GivenNumber entry) {
    return (truncated && answer.isAsked(state)) || agrees(entry);
  }

  /** A number's own tolerance is slow to find, and seldom decides. */
  private boolean agrees(GivenNumber entry) {
    double excess = Math.abs(entry.error()) - rounding.of(entry.number());
    return excess <= 0 || (excess <= tolerance.most() && excess <= tolerance(entry));
  }

  private double tolerance(GivenNumber entry) {
    return entry.action() < 0
        ? tolerance.of(entry.state())
        : tolerance.of(entry.state(), entry.action());
  }

  /** Returns the number of q values that are right, by which one order of actions beats another. */
  long agreements() {
    return answer
        .choices()
        .mapToLong(s -> entries.get(s).stream().filter(e -> isRight(s, e)).count())
        .sum();
  }

  /** Tells whether every number is within a small share of the largest true value. */
  boolean isNear() {
    double room = GivenValues.CLOSE * tolerance.largest();
    return counted().allMatch(e -> Math.abs(e.error()) <= room || agrees(e));
  }

  double squaredError() {
    return counted().mapToDouble(GivenNumber::error).filter(Double::isFinite).map(e -> e * e).sum();
  }

  /** Tells whether a number is the true one with the further digits cut off. */
  private boolean isTruncated(GivenNumber entry) {
    double digit = 2 * rounding.of(entry.number());
    if (Math.abs(entry.error()) > digit + tolerance.most()) {
      return false;
    }
    double allowed = tolerance(entry);
    double lost = -Math.signum(entry.expected()) * entry.error();
    // A whole last digit is a mistake: -13 is not -14 cut short.
    return Math.abs(entry.error()) <= allowed || (lost > 0 && lost < digit - allowed);
  }

  /** Returns a state's value, or what its q values make it under the policy; or NaN. */
  double value(int state) {
    Policy policy = tolerance.policy();
    List<GivenNumber> given = entries.get(state);
    if (given.size() == 1 && given.get(0).action() < 0) {
      return given.get(0).number().value();
    }
    return policy != null && given.stream().anyMatch(entry -> entry.action() >= 0)
        ? given.stream()
            .filter(entry -> entry.action() >= 0 && policy.probability(state, entry.action()) > 0)
            .mapToDouble(
                entry -> policy.probability(state, entry.action()) * entry.number().value())
            .sum()
        : given.stream().mapToDouble(entry -> entry.number().value()).max().orElse(Double.NaN);
  }

  /** Returns the values, with the usual tolerance or the stricter one for tiny and flat values. */
  GivenValues values(boolean strict) {
    double[] values = new double[model.states()];
    double[] slack = new double[model.states()];
    Arrays.setAll(values, this::value);
    double[] rounded = new double[model.states()];
    for (int state = 0; state < slack.length; state++) {
      for (GivenNumber entry : entries.get(state)) {
        rounded[state] = Math.max(rounded[state], rounding.of(entry.number()));
      }
      slack[state] =
          rounded[state] + (strict ? tolerance.of(state) : tolerance.usual(values[state]));
    }
    return new GivenValues(model, values, rounded, slack, answer::isAsked);
  }
}

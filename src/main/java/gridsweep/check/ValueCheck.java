package gridsweep.check;

import gridsweep.check.Mistake.Kind;
import gridsweep.check.ValueTable.Entry;
import gridsweep.check.Verdict.Grade;
import gridsweep.check.Verdict.Status;
import gridsweep.solver.Bellman;
import gridsweep.solver.dp.Solution;
import gridsweep.table.printed.WrittenNumber;
import gridsweep.world.World;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Grades a learner's values or q values, and looks for the mistake behind wrong ones. */
final class ValueCheck implements Part {
  /** Fewer values than this fit too many explanations. */
  private static final int LEAST_EVIDENCE = 3;

  private final Answer answer;
  private final World world;
  private final Setting right;
  private final Allowance allowance;
  private final Solution truth;
  private final ValueTable table;
  private final Verdict graded;

  /** Reads q values in whichever of the orders of actions makes the most of them right. */
  ValueCheck(Answer answer, Setting right, Allowance allowance, List<ActionWords> orders) {
    this.answer = answer;
    this.right = right;
    this.allowance = allowance;
    world = answer.world();
    truth = allowance.truth();
    table =
        orders.stream()
            .limit(answer.isPerAction() ? orders.size() : 1)
            .map(words -> new ValueTable(answer, allowance, words, Arrangement.UPRIGHT))
            .max(
                Comparator.comparingLong(ValueTable::agreements)
                    .thenComparingDouble(other -> -other.squaredError()))
            .orElseThrow();
    Verdict verdict = graded(this::grade);
    graded =
        onlyTerminalsAreWrong(verdict) && terminalsAreBackedUp(verdict)
            ? graded(state -> world.model().terminal(state) ? ignored(state) : grade(state))
                .withRemark(
                    "Terminals were left out: yours have moves of their own, as in Gymnasium's CliffWalking, but no episode makes them.")
            : verdict;
  }

  @Override
  public Answer answer() {
    return answer;
  }

  @Override
  public Content content() {
    return Content.VALUES;
  }

  @Override
  public Verdict grade() {
    return answer.isPerAction()
        ? table
            .words()
            .remarkOn(
                graded,
                answer
                    .choices()
                    .mapToObj(answer::at)
                    .allMatch(row -> row.names().stream().allMatch(WrittenNumber::is)))
        : graded;
  }

  @Override
  public Verdict diagnose() {
    Verdict verdict = grade();
    if (verdict.count(Status.WRONG) == 0) {
      return verdict;
    }
    if (onlyTerminalsAreWrong(verdict)) {
      String description = "only terminals differ: nothing is earned after one, so its value is 0";
      return verdict.explainedBy(
          List.of(Diagnosis.NO_MISTAKE.and(new Mistake(Kind.AFTER_TERMINAL, description))));
    }
    boolean strict = table.values(false).match(truth::value);
    GivenValues given = table.values(strict);
    if (given.match(truth::value)) {
      return verdict.withRemark("The states' values are right; only single q values differ.");
    }
    return given.count() < LEAST_EVIDENCE || given.states().allMatch(s -> given.value(s) == 0)
        ? verdict
        : explain(verdict, given, strict);
  }

  private Verdict graded(IntFunction<Grade> grade) {
    return new Verdict(
        Content.VALUES, truth, IntStream.range(0, world.model().states()).mapToObj(grade).toList());
  }

  private Grade grade(int state) {
    Entry worst = table.worst(state).orElse(null);
    if (!answer.counts(state) && (worst == null || !world.model().terminal(state))) {
      return ignored(state);
    }
    if (worst != null && !table.isRight(state, worst)) {
      List<Integer> action = worst.action() < 0 ? List.of() : List.of(worst.action());
      return new Grade(
          Status.WRONG, worst.number().value(), worst.expected(), action, worst.error());
    }
    double value = table.value(state);
    double expected = truth.value(state);
    return new Grade(
        table.isComplete(state) ? Status.RIGHT : Status.MISSING,
        value,
        expected,
        List.of(),
        value == expected ? 0 : value - expected);
  }

  private Grade ignored(int state) {
    return new Grade(Status.IGNORED, table.value(state), truth.value(state), List.of(), Double.NaN);
  }

  private boolean onlyTerminalsAreWrong(Verdict verdict) {
    return verdict.count(Status.WRONG) > 0
        && verdict.states(Status.WRONG).allMatch(world.model()::terminal);
  }

  /** Tells whether each wrong terminal holds what one more move from it would be worth. */
  private boolean terminalsAreBackedUp(Verdict verdict) {
    Setting open = Misreadings.walkingOn(world, right).orElse(right);
    GivenValues given = table.values(false);
    return verdict
        .states(Status.WRONG)
        .allMatch(
            state ->
                !open.model().terminal(state)
                    && given.agrees(
                        state, Bellman.value(open.model(), truth::value, open.policy(), state)));
  }

  private Verdict explain(Verdict verdict, GivenValues given, boolean strict) {
    Map<Arrangement, GivenValues> rearranged = new EnumMap<>(Arrangement.class);
    for (Arrangement other : answer.arrangements()) {
      if (other != Arrangement.UPRIGHT) {
        rearranged.put(
            other, new ValueTable(answer, allowance, table.words(), other).values(strict));
      }
    }
    Reproduction reproduction = new Reproduction(given, rearranged);
    List<Diagnosis> found = reproduction.search(Misreadings.of(world, right), truth);
    if (found.isEmpty()) {
      // Noise is never this regular, though a time limit can look much like it.
      Optional<String> distortion = given.distortion(truth::value);
      if (distortion.isPresent()) {
        return verdict.withRemark(distortion.get());
      }
      found =
          new Sampling(right.policy() == null ? truth.policy() : right.policy(), truth, given)
              .search();
    }
    return found.isEmpty()
            && (reproduction.gaveUp() || world.model().states() > Sampling.MOST_STATES)
        ? verdict.withRemark("The world is too large to try every mistake.")
        : verdict.explainedBy(found);
  }
}

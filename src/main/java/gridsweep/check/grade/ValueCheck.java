package gridsweep.check.grade;

import gridsweep.check.diagnosis.Diagnosis;
import gridsweep.check.diagnosis.GivenValues;
import gridsweep.check.diagnosis.Mistake;
import gridsweep.check.diagnosis.Mistake.Kind;
import gridsweep.check.diagnosis.MistakeSearch;
import gridsweep.check.diagnosis.ModelMistakes;
import gridsweep.check.diagnosis.ProblemVariant;
import gridsweep.check.diagnosis.SamplingSearch;
import gridsweep.check.grade.CheckResult.Grade;
import gridsweep.check.grade.CheckResult.Status;
import gridsweep.check.grade.ValueTable.GivenNumber;
import gridsweep.solver.Bellman;
import gridsweep.solver.dp.Solution;
import gridsweep.table.printed.WrittenNumber;
import gridsweep.world.World;
import gridsweep.world.answer.ActionNotation;
import gridsweep.world.answer.Answer;
import gridsweep.world.answer.Arrangement;
import gridsweep.world.answer.Content;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Grades a learner's values or q values, and looks for the mistake behind wrong ones. */
final class ValueCheck implements AnswerCheck {
  /** In a larger world, a few states decide whether another arrangement is worth reading. */
  private static final int LARGE = 5_000;

  private static final int PROBES = 50;

  private final Answer answer;
  private final World world;
  private final ProblemVariant right;
  private final ValueTolerance tolerance;
  private final Solution truth;
  private final ValueTable table;
  private final CheckResult graded;
  private final boolean triesSampling;
  private @Nullable CheckResult diagnosed;

  /** Reads q values in whichever of the orders of actions makes the most of them right. */
  ValueCheck(
      Answer answer,
      ProblemVariant right,
      ValueTolerance tolerance,
      List<ActionNotation> orders,
      boolean triesSampling) {
    this.triesSampling = triesSampling;
    this.answer = answer;
    this.right = right;
    this.tolerance = tolerance;
    world = answer.world();
    truth = tolerance.truth();
    boolean perAction = answer.isPerAction();
    table =
        orders.stream()
            .limit(perAction ? orders.size() : 1)
            .map(notation -> new ValueTable(answer, tolerance, notation, Arrangement.UPRIGHT))
            .max(
                Comparator.comparingLong(ValueTable::agreements)
                    .thenComparingDouble(other -> -other.squaredError()))
            .orElseThrow();
    CheckResult result = CheckResult.of(Content.VALUES, truth, this::grade);
    if (onlyTerminalsAreWrong(result) && terminalsAreBackedUp(result)) {
      result =
          CheckResult.of(Content.VALUES, truth, s -> answer.isAsked(s) ? grade(s) : ignored(s))
              .withRemark(
                  "Terminals were left out: yours have moves of their own, as in Gymnasium's CliffWalking, but no episode makes them.");
    }
    boolean numbered =
        perAction
            && answer
                .choices()
                .allMatch(s -> answer.at(s).names().stream().allMatch(WrittenNumber::is));
    graded = result.withRemark(table.notation().note().filter(note -> numbered));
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
  public CheckResult grade() {
    return graded;
  }

  @Override
  public boolean isClose() {
    return mayBeClose() && diagnose().close();
  }

  private boolean mayBeClose() {
    return isWrong()
        && graded.count(Status.MISSING) == 0
        && table.isNear()
        && graded.states(Status.WRONG).allMatch(answer::isAsked);
  }

  @Override
  public CheckResult diagnose() {
    if (diagnosed == null) {
      diagnosed = findMistake();
    }
    return diagnosed;
  }

  private CheckResult findMistake() {
    CheckResult result = grade();
    if (result.count(Status.WRONG) == 0) {
      return result;
    }
    if (onlyTerminalsAreWrong(result)) {
      String description = "only terminals differ: nothing is earned after one, so its value is 0";
      return result.explainedBy(
          List.of(Diagnosis.of(new Mistake(Kind.AFTER_TERMINAL, description))));
    }
    // The strict tolerance would hide most mistakes, unless it alone found the values wrong.
    GivenValues usual = table.values(false);
    boolean strict = usual.match(truth::value);
    GivenValues given = strict ? table.values(true) : usual;
    if (given.match(truth::value)) {
      return result.withRemark("The states' values are right; only single q values differ.");
    }
    MistakeSearch search = new MistakeSearch(world, right, truth, given, rearranged(given, strict));
    List<Diagnosis> found = search.search();
    List<Diagnosis> early = found.stream().filter(Diagnosis::isEarlyStop).toList();
    if (mayBeClose() && (found.isEmpty() ? given.lookUnfinished(right, truth) : !early.isEmpty())) {
      return result.explainedBy(early).asClose();
    }
    return found.isEmpty() ? unexplained(given, search.isOverBudget()) : result.explainedBy(found);
  }

  private Grade grade(int state) {
    GivenNumber worst = table.worst(state).orElse(null);
    if (!answer.isAsked(state) && (worst == null || !world.model().terminal(state))) {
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

  private boolean onlyTerminalsAreWrong(CheckResult result) {
    return result.count(Status.WRONG) > 0
        && result.states(Status.WRONG).allMatch(world.model()::terminal);
  }

  /** Tells whether each wrong terminal holds what one more move from it would be worth. */
  private boolean terminalsAreBackedUp(CheckResult result) {
    ProblemVariant open = ModelMistakes.walkingOn(world, right).orElse(right);
    GivenValues given = table.values(false);
    return result
        .states(Status.WRONG)
        .allMatch(
            state ->
                !open.model().terminal(state)
                    && given.agrees(
                        state, Bellman.value(open.model(), truth::value, open.policy(), state)));
  }

  private Map<Arrangement, GivenValues> rearranged(GivenValues given, boolean strict) {
    Map<Arrangement, GivenValues> rearranged = new EnumMap<>(Arrangement.class);
    for (Arrangement other : answer.rearrangements().filter(this::isWorthReading).toList()) {
      GivenValues values =
          new ValueTable(answer, tolerance, table.notation(), other).values(strict);
      if (values.count() >= given.count()) {
        rearranged.put(other, values);
      }
    }
    return rearranged;
  }

  private boolean isWorthReading(Arrangement way) {
    int states = world.model().states();
    return states < LARGE
        || IntStream.range(0, PROBES)
            .map(i -> i * (states / PROBES))
            .filter(answer::isAsked)
            .allMatch(
                s ->
                    answer.at(s, way).cells().stream()
                        .mapToDouble(cell -> Math.abs(WrittenNumber.valueOf(cell) - truth.value(s)))
                        .anyMatch(error -> error <= tolerance.largest() / 100));
  }

  private CheckResult unexplained(GivenValues given, boolean overBudget) {
    // Noise is never this regular, though a time limit can look much like it.
    Optional<String> distortion = given.distortion(truth::value);
    if (distortion.isPresent()) {
      return graded.withRemark(distortion.get());
    }
    // A q table comes from control, whose errors depend on its exploration and its step sizes.
    List<Diagnosis> found =
        !triesSampling || answer.isPerAction() || !SamplingSearch.canPlay(world.model())
            ? List.of()
            : new SamplingSearch(
                    right.policy() == null ? truth.policy() : right.policy(), truth, given)
                .search();
    return found.isEmpty() && (overBudget || !SamplingSearch.canPlay(world.model()))
        ? graded.withRemark("The world is too large to try every mistake.")
        : graded.explainedBy(found);
  }
}

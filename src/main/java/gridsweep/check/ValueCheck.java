package gridsweep.check;

import gridsweep.check.Mistake.Kind;
import gridsweep.check.Verdict.Grade;
import gridsweep.check.Verdict.Status;
import gridsweep.solver.Bellman;
import gridsweep.solver.dp.Solution;
import gridsweep.world.World;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Grades a learner's values, and looks for the mistake behind wrong ones. */
final class ValueCheck {
  /** Fewer values than this fit too many explanations. */
  private static final int LEAST_EVIDENCE = 3;

  private final World world;
  private final Setting right;
  private final Solution truth;
  private final Submission submission;
  private final double tolerance;
  private final GivenValues given;

  ValueCheck(World world, Setting right, Solution truth, Submission submission, double tolerance) {
    this.world = world;
    this.right = right;
    this.truth = truth;
    this.submission = submission;
    this.tolerance = tolerance + truth.errorBound();
    given = read(Arrangement.UPRIGHT);
  }

  Verdict verdict() {
    boolean cut = given.matchCut(truth::value);
    Verdict verdict = graded(state -> grade(state, cut));
    if (verdict.count(Status.WRONG) == 0) {
      return verdict;
    }
    if (cut || given.match(truth::value)) {
      if (terminalsAreBackedUp(verdict)) {
        return graded(
                state ->
                    world.model().terminal(state)
                        ? new Grade(Status.IGNORED, given.value(state), List.of(), Double.NaN)
                        : grade(state, cut))
            .remarking(
                "Terminals were left out: yours have moves of their own, as in Gymnasium's CliffWalking, but no episode makes them.");
      }
      String description = "only terminals differ: nothing is earned after one, so its value is 0";
      return verdict.explainedBy(
          List.of(Diagnosis.NO_MISTAKE.and(new Mistake(Kind.AFTER_TERMINAL, description))));
    }
    return given.count() < LEAST_EVIDENCE || given.states().allMatch(s -> given.value(s) == 0)
        ? verdict
        : explain(verdict);
  }

  private Verdict graded(IntFunction<Grade> grade) {
    List<Grade> grades = IntStream.range(0, world.model().states()).mapToObj(grade).toList();
    return new Verdict(Content.VALUES, truth, grades, List.of(), List.of());
  }

  /** Tells whether each wrong terminal holds what one more move from it would be worth. */
  private boolean terminalsAreBackedUp(Verdict verdict) {
    Setting open = Misreadings.walkingOn(world, right).orElse(right);
    return IntStream.range(0, world.model().states())
        .filter(state -> verdict.grades().get(state).status() == Status.WRONG)
        .allMatch(
            state ->
                !open.model().terminal(state)
                    && given.agrees(
                        state, Bellman.value(open.model(), truth::value, open.policy(), state)));
  }

  private Verdict explain(Verdict verdict) {
    Map<Arrangement, GivenValues> rearranged = new EnumMap<>(Arrangement.class);
    submission.arrangements().stream().skip(1).forEach(other -> rearranged.put(other, read(other)));
    Reproduction reproduction = new Reproduction(given, rearranged);
    List<Diagnosis> found = reproduction.search(Misreadings.of(world, right), truth);
    if (found.isEmpty()) {
      // Noise is never this regular, though a time limit can look much like it.
      Optional<String> distortion = given.distortion(truth::value);
      if (distortion.isPresent()) {
        return verdict.remarking(distortion.get());
      }
      found =
          new Sampling(right.policy() == null ? truth.policy() : right.policy(), truth, given)
              .search();
    }
    return found.isEmpty()
            && (reproduction.gaveUp() || world.model().states() > Sampling.MOST_STATES)
        ? verdict.remarking("The world is too large to try every mistake.")
        : verdict.explainedBy(found);
  }

  private GivenValues read(Arrangement arrangement) {
    return new GivenValues(world, submission, arrangement, tolerance);
  }

  private Grade grade(int state, boolean cut) {
    boolean agrees = given.agrees(state, truth.value(state));
    Status status;
    if (GivenValues.counts(world, state)) {
      status = !given.has(state) ? Status.MISSING : agrees || cut ? Status.RIGHT : Status.WRONG;
    } else {
      boolean claimed = world.model().terminal(state) && given.has(state);
      status = !claimed ? Status.IGNORED : agrees ? Status.RIGHT : Status.WRONG;
    }
    double value = given.value(state);
    return new Grade(
        status, value, List.of(), value == truth.value(state) ? 0 : value - truth.value(state));
  }
}

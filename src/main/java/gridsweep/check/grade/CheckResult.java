package gridsweep.check.grade;

import gridsweep.check.diagnosis.Diagnosis;
import gridsweep.solver.dp.Solution;
import gridsweep.world.answer.Content;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a check found.
 *
 * @param truth the right answer
 * @param close whether the wrong values are those of a sound method that stopped at a θ
 * @param grades one for each state
 * @param diagnoses the explanations that fit, the likeliest first; none if nothing does
 * @param remarks sentences on how the file was read and searched
 * @param checked a phrase for each part of the file that was graded
 * @param skipped a phrase for each part that was not
 */
public record CheckResult(
    Content content,
    Solution truth,
    boolean close,
    Grades grades,
    List<Diagnosis> diagnoses,
    List<String> remarks,
    List<String> checked,
    List<String> skipped) {
  /** How a state's answer stands. */
  public enum Status {
    RIGHT,
    WRONG,
    MISSING,
    /** Nothing is asked of the state. */
    IGNORED
  }

  /**
   * One state's answer.
   *
   * @param value the learner's value or worst q value, or the exact value of the learner's policy;
   *     else NaN
   * @param expected the true number in its place
   * @param actions the learner's actions, the worst first; or the action of the worst q value
   * @param gap the learner's value less the right one, or what the worst action costs (v − q)
   */
  public record Grade(
      Status status, double value, double expected, List<Integer> actions, double gap) {}

  static CheckResult of(Content content, Solution truth, IntFunction<Grade> grade) {
    Grades grades = new Grades(truth.model().states(), grade);
    return new CheckResult(
        content, truth, false, grades, List.of(), List.of(), List.of(), List.of());
  }

  public IntStream states(Status status) {
    return IntStream.range(0, grades.size()).filter(s -> grades.status(s) == status);
  }

  public long count(Status status) {
    return grades.count(status);
  }

  public boolean right() {
    return count(Status.WRONG) + count(Status.MISSING) == 0;
  }

  /** Returns "right", "close" or "wrong". */
  public String verdict() {
    return right() ? "right" : close ? "close" : "wrong";
  }

  CheckResult asClose() {
    return new CheckResult(content, truth, true, grades, diagnoses, remarks, checked, skipped);
  }

  CheckResult explainedBy(List<Diagnosis> explanations) {
    return new CheckResult(
        content, truth, close, grades, List.copyOf(explanations), remarks, checked, skipped);
  }

  public CheckResult withRemark(String remark) {
    List<String> more = Stream.concat(remarks.stream(), Stream.of(remark)).distinct().toList();
    return new CheckResult(content, truth, close, grades, diagnoses, more, checked, skipped);
  }

  CheckResult withRemark(Optional<String> remark) {
    return remark.map(this::withRemark).orElse(this);
  }

  public CheckResult withParts(List<String> graded, List<String> passedOver) {
    return new CheckResult(content, truth, close, grades, diagnoses, remarks, graded, passedOver);
  }
}

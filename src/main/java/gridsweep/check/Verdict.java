package gridsweep.check;

import gridsweep.solver.dp.Solution;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a check found.
 *
 * @param truth the right answer
 * @param grades one for each state
 * @param diagnoses the explanations that fit, the likeliest first; none if nothing does
 * @param remarks sentences on how the file was read and searched
 */
public record Verdict(
    Content content,
    Solution truth,
    List<Grade> grades,
    List<Diagnosis> diagnoses,
    List<String> remarks) {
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
   * @param value the learner's value, or the exact value of the learner's policy; else NaN
   * @param actions the learner's actions, the worst first
   * @param gap the learner's value less the right one, or what the worst action costs (v − q)
   */
  public record Grade(Status status, double value, List<Integer> actions, double gap) {}

  public long count(Status status) {
    return grades.stream().filter(grade -> grade.status() == status).count();
  }

  public boolean right() {
    return count(Status.WRONG) + count(Status.MISSING) == 0;
  }

  Verdict explainedBy(List<Diagnosis> explanations) {
    return new Verdict(content, truth, grades, List.copyOf(explanations), remarks);
  }

  Verdict remarking(String remark) {
    return new Verdict(
        content,
        truth,
        grades,
        diagnoses,
        Stream.concat(remarks.stream(), Stream.of(remark)).toList());
  }
}

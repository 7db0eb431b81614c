package gridsweep.check.grade;

import gridsweep.check.grade.CheckResult.Grade;
import gridsweep.check.grade.CheckResult.Status;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/** A grade for each state. They are kept by column, since a world can have millions. */
public final class Grades extends AbstractList<Grade> implements RandomAccess {
  private final Status[] status;
  private final double[] value;
  private final double[] expected;
  private final double[] gap;
  private final List<List<Integer>> actions;

  Grades(int states, IntFunction<Grade> grader) {
    status = new Status[states];
    value = new double[states];
    expected = new double[states];
    gap = new double[states];
    actions = new ArrayList<>(states);
    Map<List<Integer>, List<Integer>> shared = new HashMap<>();
    for (int s = 0; s < states; s++) {
      Grade grade = grader.apply(s);
      status[s] = grade.status();
      value[s] = grade.value();
      expected[s] = grade.expected();
      gap[s] = grade.gap();
      actions.add(shared.computeIfAbsent(grade.actions(), same -> same));
    }
  }

  @Override
  public Grade get(int state) {
    return new Grade(status[state], value[state], expected[state], actions.get(state), gap[state]);
  }

  @Override
  public int size() {
    return status.length;
  }

  Status status(int state) {
    return status[state];
  }

  long count(Status wanted) {
    long count = 0;
    for (Status each : status) {
      count += each == wanted ? 1 : 0;
    }
    return count;
  }
}

package gridsweep.check.grade;

import gridsweep.check.grade.CheckResult.Status;
import gridsweep.world.answer.Answer;
import gridsweep.world.answer.Content;
import java.util.List;
import java.util.stream.IntStream;

/** The grading of one answer, as values or as a policy. */
public interface AnswerCheck {
  Answer answer();

  Content content();

  /** Returns the grades, which are quick to find. */
  CheckResult grade();

  /** Returns the whole result, with the search for a mistake, which can take seconds. */
  CheckResult diagnose();

  default boolean isRight() {
    return grade().right();
  }

  /** An answer that is neither right nor wrong is incomplete. */
  default boolean isWrong() {
    return grade().count(Status.WRONG) > 0;
  }

  /** Returns the sentences on how the answer was read. */
  default List<String> remarks() {
    return grade().remarks();
  }

  /** Returns the states of which nothing is asked. */
  default IntStream ignored() {
    return grade().states(Status.IGNORED);
  }

  /** Tells a wrong answer that is only a sound run stopped at a θ. */
  default boolean isClose() {
    return false;
  }

  /** Returns "right", "close", "wrong" or "incomplete". */
  default String outcome() {
    return isRight() ? "right" : isClose() ? "close" : isWrong() ? "wrong" : "incomplete";
  }

  /** Returns "actions", "values" or "q values". */
  default String kind() {
    return content() == Content.POLICY ? "actions" : answer().isPerAction() ? "q values" : "values";
  }

  /** Returns a phrase such as "the q values at line 3". */
  default String description() {
    return "the " + kind() + " " + answer().location();
  }
}

package gridsweep.lesson.attempt;

import gridsweep.lesson.file.Stage;
import java.util.HashSet;
import java.util.Set;

/**
 * How an attempt was judged.
 *
 * @param foreseen whether a miss met a reply that was written for that very mistake
 * @param marks the states that the reply points at
 * @param cost what a win cost, in the stage's unit; 0 if it has none
 */
public record Judgement(
    boolean won, String reply, boolean foreseen, Set<Integer> marks, double cost) {
  static Judgement win(Attempt attempt) {
    String praise = attempt.say(attempt.stage().praise);
    return new Judgement(true, praise, true, Set.of(), attempt.task().cost(attempt));
  }

  static Judgement miss(Attempt attempt) {
    for (Stage.MistakeReply mistake : attempt.stage().mistakes) {
      if (mistake.when().map(attempt::holds).orElse(true)) {
        return new Judgement(
            false,
            attempt.say(mistake.say()),
            mistake.when().isPresent(),
            attempt.states(mistake.mark()),
            0);
      }
    }
    return new Judgement(false, attempt.task().explainMiss(), false, Set.of(), 0);
  }

  Judgement withoutMark(int state) {
    Set<Integer> others = new HashSet<>(marks);
    others.remove(state);
    return new Judgement(won, reply, foreseen, others, cost);
  }
}

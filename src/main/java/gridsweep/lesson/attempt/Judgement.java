package gridsweep.lesson.attempt;

import gridsweep.lesson.file.Stage;
import gridsweep.lesson.formula.Scope;
import gridsweep.lesson.formula.Values;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How an attempt was judged.
 *
 * @param foreseen whether a miss met a reply that was written for that very mistake
 * @param marks the states that the reply points at
 * @param cost what a win cost, in the stage's unit; 0 if it has none
 */
public record Judgement(
    boolean won, String reply, boolean foreseen, Set<Integer> marks, double cost) {
  static Judgement win(Puzzle puzzle, Scope scope) {
    double cost = puzzle.stage.cost.map(rule -> rule.as(scope, Values::finite)).orElse(0.0);
    return new Judgement(true, puzzle.stage.praise.shown(scope), true, Set.of(), cost);
  }

  /** Returns this judgement without its mark on a state that the player has seen to since. */
  Judgement unmarking(int state) {
    return new Judgement(
        won,
        reply,
        foreseen,
        marks.stream().filter(other -> other != state).collect(Collectors.toSet()),
        cost);
  }

  static Judgement miss(Puzzle puzzle, Scope scope) {
    for (Stage.Mistake mistake : puzzle.stage.mistakes) {
      if (mistake.when().map(test -> test.holds(scope)).orElse(true)) {
        return new Judgement(
            false,
            mistake.say().shown(scope),
            mistake.when().isPresent(),
            puzzle.states(mistake.mark(), scope),
            0);
      }
    }
    return new Judgement(false, "That is not it yet.", false, Set.of(), 0);
  }
}

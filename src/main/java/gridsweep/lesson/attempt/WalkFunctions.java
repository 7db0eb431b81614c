package gridsweep.lesson.attempt;

import gridsweep.feature.play.Play;
import gridsweep.feature.play.Review;
import gridsweep.lab.Lab;
import gridsweep.lab.episode.Trail;
import gridsweep.lesson.formula.FormulaException;
import gridsweep.lesson.formula.FunctionTable;
import gridsweep.solver.mc.sampling.Episode;
import java.util.stream.IntStream;

/** The functions for the episode that the player is walking, or has just ended. */
record WalkFunctions(Lab lab, WorldFunctions world) {
  void addTo(FunctionTable functions) {
    functions
        .add("agent", call -> world.name(Trail.position(episode(), episode().length())))
        .add("over", call -> play().over())
        .add(
            "arrived",
            call ->
                play().over() && lab.world().isGoal(Trail.position(episode(), episode().length())))
        .add("moves", call -> episode().length())
        .add(
            "path",
            call ->
                IntStream.rangeClosed(0, episode().length())
                    .mapToObj(t -> world.name(episode().state(t)))
                    .toList())
        .add("earned", call -> episode().returns(world.model().gamma())[0])
        .add("blunders", call -> review().mistakes().size())
        .add("regret", call -> review().regret())
        .add("luck", call -> review().luck())
        .add("worstCell", call -> world.name(worst().state()))
        .add("worstMove", call -> world.actions(worst().state(), worst().action()).get(0))
        .add("average(s)", call -> play().estimate(world.state(call)).mean())
        .add(
            "visits(s)",
            call -> play().estimate(world.state(call)).table().visits(world.state(call)));
  }

  private Play play() {
    return Play.in(lab)
        .orElseThrow(() -> new FormulaException("that needs the command play in the setup"));
  }

  private Episode episode() {
    return play().episode();
  }

  private Review review() {
    return play().review(episode());
  }

  private Review.ReviewedMove worst() {
    return review().mistakes().stream()
        .findFirst()
        .orElseThrow(() -> new FormulaException("no move was a blunder; test blunders > 0 first"));
  }
}

package gridsweep.lesson.attempt;

import gridsweep.feature.play.Play;
import gridsweep.feature.play.PlayedEpisode;
import gridsweep.feature.play.Review;
import gridsweep.formula.Call;
import gridsweep.formula.FormulaException;
import gridsweep.formula.FunctionTable;
import gridsweep.formula.MathFunctions;
import gridsweep.formula.Values;
import gridsweep.lab.Lab;
import gridsweep.lab.episode.Trail;
import gridsweep.solver.mc.sampling.Episode;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The functions for the player's episodes: an {@code earlier} one, or else the latest. */
record WalkFunctions(Lab lab, WorldFunctions world, @Nullable Episode earlier) {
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
        .add(
            "taken",
            call ->
                IntStream.range(0, episode().length())
                    .mapToObj(t -> world.actions(episode().state(t), episode().action(t)).get(0))
                    .toList())
        .add("episodes", call -> play().episodes().size())
        .add("each(x)", this::each)
        .add("earned", call -> episode().returns(world.model().gamma())[0])
        .add("since(s)", this::since)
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

  /** Returns what has been earned since the first visit to a state, or 0 if there was none. */
  private double since(Call call) {
    double[] returns = episode().returns(world.model().gamma());
    int state = world.state(call);
    return IntStream.range(0, episode().length())
        .filter(t -> episode().state(t) == state)
        .mapToDouble(t -> returns[t])
        .findFirst()
        .orElse(0);
  }

  /** Works a formula out for every episode so far, the one under way included. */
  private List<?> each(Call call) {
    return Stream.concat(
            play().episodes().stream().map(PlayedEpisode::episode),
            play().over() ? Stream.empty() : Stream.of(play().episode()))
        .flatMap(
            episode -> {
              FunctionTable functions = MathFunctions.functions();
              world.addTo(functions);
              new WalkFunctions(lab, world, episode).addTo(functions);
              return Values.list(call.argument(0).value(call.scope().with(functions))).stream();
            })
        .toList();
  }

  private Play play() {
    return Play.in(lab)
        .orElseThrow(() -> new FormulaException("that needs the command play in the setup"));
  }

  private Episode episode() {
    return earlier == null ? play().episode() : earlier;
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

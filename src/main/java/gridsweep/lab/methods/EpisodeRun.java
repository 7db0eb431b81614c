package gridsweep.lab.methods;

import gridsweep.command.Numbers;
import gridsweep.lab.episode.Move;
import gridsweep.lab.episode.Trail;
import gridsweep.lab.run.Run;
import gridsweep.lab.run.RunSettings;
import gridsweep.solver.Model;
import gridsweep.solver.mc.Sampler;
import gridsweep.solver.mc.sampling.Episode;
import gridsweep.solver.mc.tables.Update;
import gridsweep.world.Actions;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What the runs that play episodes have in common: an agent, its trail, and a time limit. */
abstract sealed class EpisodeRun implements Run permits PredictionRun, ControlRun {
  private static final long ROUND_LIMIT = 100_000;

  final World world;
  final RunSettings settings;
  private final boolean continuesPrevious;

  EpisodeRun(World world, RunSettings settings, boolean continuesPrevious) {
    this.world = world;
    this.settings = settings;
    this.continuesPrevious = continuesPrevious;
  }

  @Override
  public abstract Sampler solver();

  /** Returns the method and the settings that are its own. */
  abstract List<String> method();

  @Override
  public Units units() {
    return Units.EPISODES;
  }

  @Override
  public boolean continuesPrevious() {
    return continuesPrevious;
  }

  @Override
  public List<String> description() {
    List<String> parts = new ArrayList<>(method());
    if (solver().settings().maxSteps().isPresent()) {
      parts.add("limit " + Numbers.count(solver().maxSteps()));
    }
    return parts;
  }

  @Override
  public String phase() {
    long cut = solver().cutEpisodes();
    return cut == 0
        ? ""
        : Numbers.count(cut) + " cut at move " + Numbers.count(solver().maxSteps());
  }

  @Override
  public List<String> notes() {
    return solver().notes();
  }

  @Override
  public int nextState() {
    return solver().finished() ? -1 : solver().episode().current();
  }

  @Override
  public int lastState() {
    Episode episode = latest();
    return episode.length() == 0 ? -1 : episode.state(episode.length() - 1);
  }

  @Override
  public Set<Integer> trail() {
    Episode episode = latest();
    return episode.length() == 0 ? Set.of() : Trail.of(episode, episode.length());
  }

  /** Returns the episode in which the last move was made. */
  private Episode latest() {
    Episode current = solver().episode();
    return current.length() > 0 ? current : solver().lastEpisode().orElse(current);
  }

  @Override
  public String afterStep(int state, double before) {
    Episode episode = latest();
    Move move = Move.of(world, episode, episode.length() - 1);
    String moved = move.sentence() + ", reward " + Numbers.brief(move.reward()) + ". ";
    if (solver().learnsEveryMove()) {
      return moved + told(solver().lastUpdates().get(0));
    }
    return moved
        + (solver().stepsInRound() > 0
            ? "No learning before the end."
            : afterRound(solver().rounds()));
  }

  private String told(Update update) {
    Model model = world.model();
    String name = model.stateName(update.state());
    String subject =
        update.action() < 0
            ? "v(" + name
            : "q(" + name + " " + Actions.symbol(model, update.state(), update.action());
    String change =
        update.after() == update.before()
            ? " stays "
            : ": " + Numbers.brief(update.before()) + " to ";
    return subject + ")" + change + Numbers.brief(update.after()) + ".";
  }

  @Override
  public String afterRound(long round) {
    Episode episode = latest();
    return "Episode "
        + Numbers.count(round)
        + (episode.ended()
            ? " returned " + Numbers.brief(episode.discountedReturn(world.model().gamma()))
            : " was cut on move " + Numbers.count(episode.length()))
        + ".";
  }

  @Override
  public void throwIfFailed() {
    solver().throwIfFailed(Long.MAX_VALUE);
  }

  /** A sampled estimate can match by luck. */
  @Override
  public boolean stopsWhenRight() {
    return false;
  }

  @Override
  public long roundLimit() {
    return ROUND_LIMIT;
  }
}

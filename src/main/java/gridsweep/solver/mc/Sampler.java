package gridsweep.solver.mc;

import gridsweep.solver.Model;
import gridsweep.solver.Solver;
import gridsweep.solver.mc.sampling.Episode;
import gridsweep.solver.mc.sampling.StepLimit;
import gridsweep.solver.mc.tables.Update;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A solver that plays episodes. A step is a move, and a round is an episode. */
public abstract class Sampler implements Solver {
  private static final int TRIES_TO_START = 10_000;

  /** The process that episodes are played in. */
  protected final Simulator simulator;

  /** The simulator's discount γ. */
  protected final double gamma;

  /** The settings that the run began with. */
  protected final Settings settings;

  /** The run's only source of randomness. */
  protected final Dice dice;

  /** Where episodes are cut. */
  protected final StepLimit limit;

  /** Whether the settings give α, which {@link #chosenAlpha} then returns. */
  protected final boolean hasChosenAlpha;

  /** The settings' α if it is a number, and otherwise 0. */
  protected final double fixedAlpha;

  private Episode episode;
  private Episode lastEpisode;
  private long steps;
  private long rounds;
  private long cutEpisodes;
  private boolean stoppedEarly;
  private @Nullable RuntimeException failure;
  private long failedEpisode = Long.MAX_VALUE;

  Sampler(Simulator simulator, Settings settings, StepLimit limit) {
    this.simulator = simulator;
    this.settings = settings;
    this.limit = limit;
    gamma = simulator.gamma();
    hasChosenAlpha = settings.choosesAlpha();
    fixedAlpha = settings.alpha().orElse(0);
    dice = new Dice(settings.seed());
    episode = new Episode(Model.END);
    lastEpisode = new Episode(Model.END);
  }

  /** A number of episodes, and a number of moves after which no further episode begins. */
  public record RunLength(long episodes, long steps) {}

  /** Puts this new solver where another is in its run. */
  final void copyPosition(Sampler other) {
    dice.copyFrom(other.dice);
    episode = other.episode.copy();
    lastEpisode = other.lastEpisode.copy();
    steps = other.steps;
    rounds = other.rounds;
    cutEpisodes = other.cutEpisodes;
    stoppedEarly = other.stoppedEarly;
    failure = other.failure;
    failedEpisode = other.failedEpisode;
  }

  /** Adds at least one and at most {@code moves} moves to the episode. */
  protected abstract void move(Episode episode, int moves);

  /** Learns from an episode that has ended or been cut. */
  protected abstract void finish(Episode episode);

  /** Returns how long {@link MonteCarlo} runs when the settings give no number of episodes. */
  protected abstract RunLength defaultLength();

  /** Does any learning that the method has put off. {@link MonteCarlo} ends a run with it. */
  protected void catchUp() {}

  /** Tells whether the method learns after every move, and not only when an episode is over. */
  public boolean learnsEveryMove() {
    return false;
  }

  /** Returns the settings' α for an estimate that has had this many updates. */
  protected final double chosenAlpha(long updates) {
    return fixedAlpha > 0 ? fixedAlpha : decayed(settings.alphaDecay().orElseThrow(), updates + 1);
  }

  /** A failure is kept until the episode is over, so that no move is left half made. */
  final double decayed(Decay decay, long update) {
    try {
      double value = decay.at(rounds + 1, update);
      if (Double.isNaN(value)) {
        throw new IllegalArgumentException("A decay gave NaN in episode " + (rounds + 1) + ".");
      }
      return value > 0 ? Math.min(1, value) : 0;
    } catch (RuntimeException e) {
      if (failure == null) {
        failure = e;
        failedEpisode = rounds + 1;
      }
      return 0;
    }
  }

  /** Throws the error of a {@link Decay} that has ended the run within so many episodes. */
  public final void throwIfFailed(long episodes) {
    if (failure != null && failedEpisode <= episodes && finished()) {
      throw failure;
    }
  }

  /** Keeps a product of importance ratios finite after a thousand unlikely moves in a row. */
  static double capped(double weight) {
    return Math.min(weight, 1e200);
  }

  /** Draws the first state of an episode. */
  protected int drawStart() {
    int start = simulator.start(dice);
    if (start < Model.END || start >= simulator.states()) {
      throw new IllegalArgumentException("The simulator has no state " + start + " to start in.");
    }
    return start;
  }

  /** Places the agent, ahead of its first move so that a screen can show it. */
  void begin() {
    int start = drawStart();
    for (int i = 0; i < TRIES_TO_START && simulator.ends(start); i++) {
      start = drawStart();
    }
    episode.restart(start, simulator.ends(start));
  }

  @Override
  public final long advance(long steps, long rounds) {
    long taken = 0;
    for (long done = 0; taken < steps && done < rounds && !finished(); ) {
      int before = episode.length();
      move(episode, (int) Math.min(steps - taken, limit.moves() - before));
      taken += episode.length() - before;
      this.steps += episode.length() - before;
      if (episode.ended() || episode.length() == limit.moves()) {
        nextEpisode();
        done = planning() ? rounds : done + 1;
      }
    }
    return taken;
  }

  private void nextEpisode() {
    Episode over = episode;
    finish(over);
    rounds++;
    cutEpisodes += over.ended() ? 0 : 1;
    episode = lastEpisode;
    lastEpisode = over;
    begin();
  }

  @Override
  public final long steps() {
    return steps;
  }

  @Override
  public final long rounds() {
    return rounds;
  }

  @Override
  public final long stepsInRound() {
    return episode.length();
  }

  /**
   * Tells whether there is no state to start in, or a decay has failed. Nothing else ends a run.
   */
  @Override
  public final boolean finished() {
    return episode.ended() || (failure != null && episode.length() == 0);
  }

  /** Returns the episode under way, which has no moves yet between episodes. */
  public final Episode episode() {
    return episode;
  }

  /** Returns the last episode that ended or was cut. */
  public final Optional<Episode> lastEpisode() {
    return rounds == 0 ? Optional.empty() : Optional.of(lastEpisode);
  }

  /** Returns how many episodes were cut at the step limit. */
  public final long cutEpisodes() {
    return cutEpisodes;
  }

  /** Returns the step limit in force. */
  public final int maxSteps() {
    return limit.moves();
  }

  /** Returns the settings that the run began with. */
  public final Settings settings() {
    return settings;
  }

  /**
   * Returns what was last learned: by the last finished episode, from its end to its start, or for
   * a temporal-difference method by the last real move.
   */
  public abstract List<Update> lastUpdates();

  /** Returns what a reader of the results should know, such as the effect of cuts. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (cutEpisodes > 0) {
      String which =
          cutEpisodes == rounds
              ? "Every episode was"
              : String.format(
                  Locale.ROOT,
                  "%,d of %,d episodes %s",
                  cutEpisodes,
                  rounds,
                  cutEpisodes == 1 ? "was" : "were");
      notes.add(
          String.format(
              Locale.ROOT, "%s cut at step %,d. %s", which, limit.moves(), effectOfCuts()));
    }
    if (stoppedEarly) {
      notes.add(
          String.format(
              Locale.ROOT,
              "Stopped after episode %,d and %,d steps, because the episodes are so long. Give a step limit and a number of episodes to run on.",
              rounds,
              steps));
    }
    return notes;
  }

  /** Says, for {@link #notes}, what the method makes of an episode that was cut. */
  protected String effectOfCuts() {
    return "The estimate for the state where an episode was cut stands in for the rest of it.";
  }

  final void stopEarly() {
    stoppedEarly = true;
  }

  @Override
  public abstract Sampler copy();

  @Override
  public long bytes() {
    return 256 + episode.bytes() + lastEpisode.bytes();
  }

  /** An episode keeps the room of the longest one so far, which a copy does not take. */
  @Override
  public long sharedBytes() {
    return episode.spareBytes() + lastEpisode.spareBytes();
  }
}

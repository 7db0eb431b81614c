package gridsweep.feature.play;

import gridsweep.lab.episode.MoveBudget;
import gridsweep.lab.methods.EpisodeSettings;
import gridsweep.lab.run.PolicyChoice;
import gridsweep.lab.run.RunSettings;
import gridsweep.lab.runtime.TimeSlice;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.mc.Estimator;
import gridsweep.solver.mc.Prediction;
import gridsweep.solver.mc.returns.ReturnTable;

/**
 * A fixed policy that plays many episodes. It keeps its own returns, because an average over two
 * ways of playing estimates neither.
 */
public final class Autopilot {
  /** While someone watches, the episodes grow by this factor a frame. */
  private static final double GROWTH = 1.25;

  private final PolicyChoice choice;
  private final Policy policy;
  private final Prediction sampler;
  private final long firstEpisode;
  private final long lastMove;
  private long lastEpisode;

  private Autopilot(
      PolicyChoice choice, Policy policy, Prediction sampler, long episodes, long moveBudget) {
    this.choice = choice;
    this.policy = policy;
    this.sampler = sampler;
    firstEpisode = sampler.rounds();
    lastEpisode = firstEpisode + episodes;
    lastMove = sampler.steps() + moveBudget;
  }

  static Autopilot start(
      Model model, PolicyChoice choice, Policy policy, RunSettings settings, long episodes) {
    var sampling =
        EpisodeSettings.sampling(settings.with(EpisodeSettings.ALPHA, "auto")).withHistograms();
    return new Autopilot(
        choice,
        policy,
        Prediction.start(model, policy, Estimator.FIRST_VISIT, sampling),
        episodes,
        MoveBudget.of(model));
  }

  boolean follows(PolicyChoice other, RunSettings settings) {
    return choice.equals(other)
        && sampler.settings().maxSteps().equals(EpisodeSettings.sampling(settings).maxSteps());
  }

  Autopilot more(Model model, long episodes) {
    return new Autopilot(choice, policy, sampler.copy(), episodes, MoveBudget.of(model));
  }

  public boolean running() {
    return sampler.rounds() < lastEpisode;
  }

  /** Plays for one slice, and tells whether only the pace held it back. */
  boolean playSlice(boolean paced) {
    long target =
        paced ? Math.min(lastEpisode, 1 + (long) (GROWTH * sampler.rounds())) : lastEpisode;
    boolean reached = new TimeSlice().advanceTo(sampler, target, lastMove);
    if (outOfMoves()) {
      stop();
    }
    return reached;
  }

  /** Stops after the episode under way. */
  void stop() {
    if (sampler.stepsInRound() > 0 || episodesPlayed() == 0) {
      sampler.advance(Long.MAX_VALUE, 1);
    }
    lastEpisode = sampler.rounds();
  }

  /** Returns the episodes played for the latest request. */
  long episodesPlayed() {
    return sampler.rounds() - firstEpisode;
  }

  boolean outOfMoves() {
    return sampler.steps() >= lastMove;
  }

  public String label() {
    return choice.label();
  }

  Policy policy() {
    return policy;
  }

  public Prediction sampler() {
    return sampler;
  }

  ReturnTable returns() {
    return sampler.returns().orElseThrow();
  }
}

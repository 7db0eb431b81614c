package gridsweep.feature.play;

import gridsweep.solver.Policy;
import gridsweep.solver.mc.Behaviour;
import gridsweep.solver.mc.Dice;
import gridsweep.solver.mc.Simulator;
import gridsweep.solver.mc.sampling.Episode;
import gridsweep.world.World;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything in play that undo takes back. A command works on a copy, and the old one is kept. */
final class PlayState {
  private final World world;
  private final Simulator simulator;
  private final FogOfWar fog;
  private final Dice dice;
  private Episode episode;
  private boolean over;
  private ReturnLog returnLog;
  private List<PlayedEpisode> episodes = List.of();
  private @Nullable Autopilot autopilot;
  private boolean watching;

  PlayState(World world, Simulator simulator, long seed) {
    this.world = world;
    this.simulator = simulator;
    fog = new FogOfWar(world.board());
    // The autopilot uses the seed itself, and must not draw the same numbers as the player.
    dice = new Dice(~seed);
    episode = new Episode(simulator.start(dice));
    returnLog = new ReturnLog(world.model(), simulator);
  }

  private PlayState(PlayState other) {
    world = other.world;
    simulator = other.simulator;
    fog = other.fog;
    dice = other.dice.copy();
    episode = other.episode.copy();
    over = other.over;
    returnLog = other.returnLog;
    episodes = other.episodes;
    autopilot = other.autopilot;
  }

  /** Returns a copy that shows the player's estimates, not the autopilot's. */
  PlayState copy() {
    return new PlayState(this);
  }

  /** Makes a move, and cuts the episode if that was move {@code limit}. */
  void move(int action, int limit) {
    episode.play(simulator, action, dice);
    if (episode.ended() || episode.length() >= limit) {
      finish();
    }
  }

  /** Lets a policy make up to this many moves. */
  void follow(Policy policy, int moves, int limit) {
    Behaviour behaviour = Behaviour.of(world.model(), policy);
    for (int i = 0; i < moves && !over; i++) {
      move(behaviour.choose(episode.current(), dice), limit);
    }
  }

  void finish() {
    over = true;
    returnLog = returnLog.with(episode);
    double earned = episode.returns(simulator.gamma())[0];
    PlayedEpisode played = new PlayedEpisode(episode, EpisodeEnd.of(world, episode), earned);
    episodes = Stream.concat(episodes.stream(), Stream.of(played)).toList();
  }

  void next() {
    next(simulator.start(dice));
  }

  void next(int start) {
    episode = new Episode(start);
    over = false;
  }

  void watch(Autopilot pilot) {
    autopilot = pilot;
    watching = true;
  }

  Episode episode() {
    return episode;
  }

  boolean over() {
    return over;
  }

  /** Returns the fog, which copies share. */
  FogOfWar fog() {
    return fog;
  }

  ReturnLog returnLog() {
    return returnLog;
  }

  List<PlayedEpisode> episodes() {
    return episodes;
  }

  Optional<Autopilot> autopilot() {
    return Optional.ofNullable(autopilot);
  }

  /** Returns the autopilot, if its estimates are the ones on the board. */
  Optional<Autopilot> watched() {
    return autopilot().filter(pilot -> watching);
  }

  /** Returns about how much memory this state does not share with the one before it. */
  long bytes() {
    return 256
        + 32L * episode.length()
        + (over
            ? returnLog.returns().bytes() + 8L * world.model().pairs() + 8L * episodes.size()
            : 0)
        + watched().map(pilot -> pilot.sampler().bytes()).orElse(0L);
  }

  /** Estimates the memory that this state holds, shared or not. */
  long totalBytes() {
    return 32L
            * (episode.length() + episodes.stream().mapToLong(w -> 8 + w.episode().length()).sum())
        + returnLog.returns().bytes()
        + autopilot()
            .map(pilot -> pilot.sampler().bytes() + pilot.sampler().sharedBytes())
            .orElse(0L);
  }
}

package gridsweep.lab.play;

import gridsweep.solver.Policy;
import gridsweep.solver.mc.Behaviour;
import gridsweep.solver.mc.Dice;
import gridsweep.solver.mc.Episode;
import gridsweep.solver.mc.Simulator;
import gridsweep.world.World;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything in play that undo takes back. A command works on a copy, and the old one is kept. */
final class Game {
  private final World world;
  private final Simulator simulator;
  private final Fog fog;
  private final Dice dice;
  private Episode episode;
  private boolean over;
  private int assisted;
  private Book book;
  private List<Walk> walks = List.of();
  private @Nullable Autopilot autopilot;
  private boolean watching;

  Game(World world, Simulator simulator, long seed) {
    this.world = world;
    this.simulator = simulator;
    fog = new Fog(world.board());
    // The autopilot rolls the seed's own sequence, and should not repeat the player's luck.
    dice = new Dice(~seed);
    episode = new Episode(simulator.start(dice));
    book = new Book(world.model(), simulator);
  }

  private Game(Game other) {
    world = other.world;
    simulator = other.simulator;
    fog = other.fog;
    dice = other.dice.copy();
    episode = other.episode.copy();
    over = other.over;
    assisted = other.assisted;
    book = other.book;
    walks = other.walks;
    autopilot = other.autopilot;
  }

  /** Returns a copy in which the board is the player's again. */
  Game copy() {
    return new Game(this);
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
      assisted++;
      move(behaviour.choose(episode.current(), dice), limit);
    }
  }

  void finish() {
    over = true;
    book = book.with(episode);
    double earned = episode.returns(simulator.gamma())[0];
    Walk walk = new Walk(episode, Outcome.of(world, episode), earned, assisted);
    walks = Stream.concat(walks.stream(), Stream.of(walk)).toList();
  }

  void next() {
    next(simulator.start(dice));
  }

  void next(int start) {
    episode = new Episode(start);
    over = false;
    assisted = 0;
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
  Fog fog() {
    return fog;
  }

  Book book() {
    return book;
  }

  List<Walk> walks() {
    return walks;
  }

  Optional<Autopilot> autopilot() {
    return Optional.ofNullable(autopilot);
  }

  /** Returns the autopilot, if its estimates are the ones on the board. */
  Optional<Autopilot> watched() {
    return autopilot().filter(pilot -> watching);
  }

  /** Returns about how much memory this game does not share with the one before it. */
  long bytes() {
    return 256
        + 32L * episode.length()
        + (over ? book.returns().bytes() + 8L * world.model().pairs() + 8L * walks.size() : 0)
        + watched().map(pilot -> pilot.sampler().bytes()).orElse(0L);
  }

  /** Estimates the memory that this game holds, shared or not. */
  long totalBytes() {
    return 32L * (episode.length() + walks.stream().mapToLong(w -> 8 + w.episode().length()).sum())
        + book.returns().bytes()
        + autopilot()
            .map(pilot -> pilot.sampler().bytes() + pilot.sampler().sharedBytes())
            .orElse(0L);
  }
}

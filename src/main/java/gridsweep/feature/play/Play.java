package gridsweep.feature.play;

import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.Numbers;
import gridsweep.lab.Activity;
import gridsweep.lab.Lab;
import gridsweep.lab.episode.Estimate;
import gridsweep.lab.episode.Move;
import gridsweep.lab.episode.Trail;
import gridsweep.lab.experiment.Experiment;
import gridsweep.lab.experiment.TrueValues;
import gridsweep.lab.history.Recording;
import gridsweep.lab.history.UndoStack;
import gridsweep.lab.methods.EpisodeSettings;
import gridsweep.lab.run.PolicyChoice;
import gridsweep.lab.run.RunSettings;
import gridsweep.lab.runtime.Pacer;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.mc.Simulator;
import gridsweep.solver.mc.returns.ReturnTable;
import gridsweep.solver.mc.sampling.Episode;
import gridsweep.world.World;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Playing by hand: the episodes, what the player may see of them, and undo. */
public final class Play implements Activity {
  /** With no time limit set, an episode by hand is cut here. */
  private static final int LONGEST_EPISODE = 10_000;

  private static final int LONGEST_TAKEOVER = 1_000;
  private static final long FRAME_MILLIS = 33;
  private static final long PAUSE_MILLIS = 250;

  private final Lab lab;
  private final Recording recording;
  private final World world;
  private final long seed;
  private final Simulator simulator;
  private final UndoStack<PlayState> past;
  private final Pacer pacer = new Pacer();
  private final List<Command> commands;
  private PlayState playState;
  private Visibility visibility = Visibility.ESTIMATES;
  private @Nullable Playback playback;
  private String pendingMessage = "";
  private Consumer<Autopilot> onAutopilotStop = pilot -> {};

  Play(Lab lab) {
    this.lab = lab;
    recording = lab.recording();
    world = lab.world();
    past = new UndoStack<>(PlayState::bytes, lab.context().undoBytes() / 2);
    seed = settings().seed();
    Model model = world.model();
    simulator = lab.prepared("setting up the game", () -> Simulator.of(model));
    playState = new PlayState(world, simulator, seed);
    if (simulator.ends(playState.episode().current())) {
      throw new CommandException("There is nothing to play: this world starts at its end.");
    }
    commands = new PlayCommands(lab, this).rows();
    revealAround();
  }

  /** Returns the play that a lab is in, if any. */
  public static Optional<Play> in(Lab lab) {
    return lab.activity().filter(Play.class::isInstance).map(Play.class::cast);
  }

  /** Tells whether the lab still has the world and the seed that this game was begun with. */
  boolean isCurrent() {
    return recording.equals(lab.recording())
        && seed == settings().seed()
        && world.parameters().equals(lab.world().parameters())
        && world.level().equals(lab.world().level());
  }

  private RunSettings settings() {
    return lab.experiment().settings();
  }

  public World world() {
    return world;
  }

  public Visibility visibility() {
    return visibility;
  }

  /** Returns the player's episode: the one under way, or the one that is just over. */
  public Episode episode() {
    return playState.episode();
  }

  public boolean over() {
    return playState.over();
  }

  /** Returns the number of {@link #episode}, from 1. */
  public int number() {
    return episodes().size() + (over() ? 0 : 1);
  }

  /** Returns the player's finished episodes, oldest first. */
  public List<PlayedEpisode> episodes() {
    return playState.episodes();
  }

  /** Reviews an episode, waiting for the optimum if need be; refuses if there is none. */
  public Review review(Episode episode) {
    return Review.of(episode, Experiment.solved(optimum()));
  }

  public TrueValues optimum() {
    return lab.trueValues().optimum(world.model());
  }

  /** Returns the exact values of the policy that the board estimates. */
  public TrueValues exact() {
    return lab.trueValues()
        .of(
            world.model(),
            autopilot().map(Autopilot::policy).orElseGet(playState.returnLog()::empiricalPolicy));
  }

  /** Returns the autopilot, if its estimates are the ones on the board. */
  public Optional<Autopilot> autopilot() {
    return playState.watched();
  }

  /** Returns a state's estimate as the board has it at this moment. */
  public Estimate estimate(int state) {
    ReturnTable now = autopilot().map(Autopilot::returns).orElse(playState.returnLog().returns());
    return new Estimate(
        playback == null ? now : playback.unreached(state).orElse(now),
        state,
        visibility() == Visibility.FOG);
  }

  /** Tells whether fog hides a cell. */
  public boolean hidden(int layer, int row, int column) {
    if (!visibility.foggy() || !playState.fog().covers(layer, row, column)) {
      return false;
    }
    int state = world.board().stateAt(layer, row, column);
    return state < 0
        || playState.autopilot().filter(pilot -> pilot.sampler().visits(state) > 0).isEmpty();
  }

  /** Tells whether an animation is still catching up with the game. */
  public boolean animating() {
    return playback != null;
  }

  /** Returns how many of the episode's moves have been shown. */
  public int shownMoves() {
    return playback == null ? episode().length() : playback.moves();
  }

  /** Returns the state where the agent is shown. */
  public int agent() {
    return Trail.position(episode(), shownMoves());
  }

  /** Returns the move that the return has flowed back to, or -1 if it is not flowing. */
  public int flow() {
    return playback == null ? -1 : playback.flow();
  }

  /** Ends any animation, and returns the message that was waiting for it. */
  public String skip() {
    int shown = shownMoves();
    playback = null;
    revealMovesFrom(shown);
    String message = pendingMessage;
    pendingMessage = "";
    return message;
  }

  /** Ends any animation, and stops the autopilot. */
  @Override
  public void pause() {
    skip();
    autopilot()
        .filter(Autopilot::running)
        .ifPresent(
            pilot -> {
              pilot.stop();
              onAutopilotStop.accept(pilot);
            });
  }

  void see(Visibility other) {
    visibility = other;
    revealAround();
  }

  /** Returns the time limit, if the user has set one. */
  public OptionalInt timeLimit() {
    return EpisodeSettings.sampling(settings()).maxSteps();
  }

  int limit() {
    return timeLimit().orElse(LONGEST_EPISODE);
  }

  /** Makes a change that undo can take back. If it throws, nothing has happened. */
  void change(Consumer<PlayState> change) {
    PlayState before = playState;
    PlayState changed = before.copy();
    change.accept(changed);
    replace(changed);
    boolean same = number() == before.episodes().size() + 1;
    revealMovesFrom(
        same ? Math.min(before.episode().length(), episode().length()) : episode().length());
    if (over() && !before.over()) {
      animate(episode().length(), before);
    }
  }

  private void replace(PlayState next) {
    past.push(playState);

    playState = next;
  }

  private void animate(int firstMove, PlayState before) {
    playback = new Playback(episode(), firstMove, over(), before.returnLog().returns());
    pacer.delay(PAUSE_MILLIS);
  }

  /** Lets a policy play the rest of this episode, or the next one if this is over. */
  void takeOver(Policy policy) {
    PlayState before = playState;
    PlayState changed = before.copy();
    if (changed.over()) {
      changed.next();
    }
    int firstMove = changed.episode().length();
    changed.follow(policy, LONGEST_TAKEOVER, limit());
    replace(changed);
    animate(firstMove, before);
    revealAround();
    pendingMessage =
        over()
            ? EpisodeEnd.tell(world, episode(), number())
            : "No end after "
                + Numbers.count(episode().length(), "move")
                + ". Go on, or cut the episode with end.";
  }

  /** Starts the autopilot on episodes of its own, and tells {@code onStop} when it stops. */
  void startAutopilot(
      PolicyChoice choice, Policy policy, long episodes, Consumer<Autopilot> onStop) {
    Autopilot pilot =
        playState
            .autopilot()
            .filter(old -> old.follows(choice, settings()))
            .map(old -> old.more(world.model(), episodes))
            .orElseGet(
                () ->
                    lab.prepared(
                        "setting up the autopilot",
                        () ->
                            Autopilot.start(world.model(), choice, policy, settings(), episodes)));
    change(changed -> changed.watch(pilot));
    onAutopilotStop = onStop;
    pacer.delay(0);
  }

  boolean undo() {
    Optional<PlayState> before = past.pop();
    if (before.isEmpty()) {
      return false;
    }
    playState = before.get();
    revealAround();
    return true;
  }

  void reset() {
    replace(new PlayState(world, simulator, seed));
    revealAround();
  }

  private void revealMovesFrom(int first) {
    for (int t = first; t < shownMoves(); t++) {
      revealAround(episode().state(t));
      playState.fog().reveal(Move.of(world, episode(), t));
    }
    revealAround();
  }

  private void revealAround() {
    revealAround(agent());
  }

  private void revealAround(int state) {
    playState.fog().reveal(state);
    if (visibility == Visibility.NEIGHBOURS && !world.board().directions().isEmpty()) {
      PlayerView.directions(world.model(), state)
          .forEach(way -> playState.fog().reveal(state, way));
    }
  }

  @Override
  public List<Command> commands() {
    return commands;
  }

  @Override
  public boolean keeps(String command) {
    return command.equals("policy") || command.equals(EpisodeSettings.MAX_STEPS.name());
  }

  @Override
  public long millisUntilDue() {
    return animating() || autopilot().filter(Autopilot::running).isPresent()
        ? pacer.millisUntilDue()
        : IDLE;
  }

  @Override
  public String work(boolean paced) {
    if (pacer.mustWait(paced)) {
      return "";
    }
    Playback showing = playback;
    if (showing == null) {
      return autopilot().map(pilot -> playSlice(pilot, paced)).orElse("");
    }
    int shown = showing.moves();
    pacer.delay(showing.advance());
    revealMovesFrom(shown);
    return !paced || showing.done() ? skip() : "";
  }

  private String playSlice(Autopilot pilot, boolean paced) {
    pacer.delay(pilot.playSlice(paced) && paced ? FRAME_MILLIS : 0);
    pilot
        .sampler()
        .lastEpisode()
        .ifPresent(last -> playState.fog().reveal(Trail.position(last, last.length())));
    if (pilot.running()) {
      return "";
    }
    onAutopilotStop.accept(pilot);
    return new PlayText(this).autopilotSummary(pilot);
  }

  @Override
  public void close() {
    pause();
  }

  @Override
  public long bytes() {
    return past.bytes() + playState.totalBytes();
  }
}

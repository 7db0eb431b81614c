package gridsweep.feature.play;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.Numbers;
import gridsweep.command.Topic;
import gridsweep.lab.Lab;
import gridsweep.lab.episode.Move;
import gridsweep.lab.experiment.Experiment;
import gridsweep.lab.run.PolicyChoice;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.world.Actions;
import gridsweep.world.board.Direction;
import gridsweep.world.board.Terrain;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The commands of play. Each first lets any animation end and the autopilot stop. */
final class PlayCommands {
  private static final long MOST_EPISODES = 100_000_000;
  private static final int NAMED_ACTIONS = 8;

  /** The key cycles through these; the others are chosen by name. */
  private static final List<Visibility> CYCLED_BY_KEY =
      List.of(Visibility.ESTIMATES, Visibility.VALUES, Visibility.Q, Visibility.NOTHING);

  private final Lab lab;
  private final Play play;
  private final Model model;
  private final PlayText text;

  PlayCommands(Lab lab, Play play) {
    this.lab = lab;
    this.play = play;
    model = lab.world().model();
    text = new PlayText(play);
  }

  List<Command> rows() {
    Command go =
        changing("go ACTION…", "Make a move, or several", this::go)
            .listed(Topic.RUN, "move")
            .completing(
                () -> play.over() ? List.of() : Actions.names(model, play.episode().current()));
    Command next =
        changing("next [STATE]", "Begin the next episode", this::next)
            .listed(Topic.RUN, "next episode");
    Command end =
        changing("end", "Cut the episode here, and learn from it", arguments -> end())
            .listed(Topic.RUN, "cut the episode");
    Command auto =
        reading("auto [N] [POLICY]", "Autopilot: this episode, or N of its own", this::auto)
            .listed(Topic.HERE, "Autopilot: a this episode, A a thousand; o and O play optimally")
            .completing(() -> List.of("optimal", "random"));
    boolean endless = !model.canEnd();
    return List.of(
        reading(
                "stop",
                "Stop the autopilot",
                arguments -> play.autopilot().map(text::autopilotSummary).orElse(""))
            .listed(Topic.RUN, "stop autopilot")
            .when(() -> play.autopilot().filter(Autopilot::running).isPresent())
            .key("Enter", "stop")
            .key("Space", ""),
        go.arrows("move").when(() -> !play.over()),
        go,
        next.key("Enter", "next").key("Space", "").when(play::over),
        next,
        reading("review", "What each move cost, and what was luck", arguments -> text.review())
            .listed(Topic.LOOK, "review the moves")
            .key("m", () -> play.over() && play.visibility() != Visibility.FOG ? "review" : ""),
        end.key("X", () -> !play.over() && (endless || play.visibility().foggy()) ? "end" : ""),
        autoKeys(auto, "×1000", "optimal").when(play::over),
        changing("undo", "Take back the last move", arguments -> undo())
            .listed(Topic.RUN, "undo")
            .key("u", "undo"),
        autoKeys(auto, "", ""),
        changing(
                "fog",
                "Hide the map and its rules, or show them",
                arguments -> see(play.visibility().foggy() ? Visibility.ESTIMATES : Visibility.FOG))
            .listed(Topic.LOOK, "fog")
            .key("f", "fog"),
        changing("see [WHAT]", "Estimates, nothing, values, q, neighbours or fog", this::see)
            .listed(Topic.LOOK, "view: v*, q*…")
            .completing(PlayFeature::visibilities)
            .key("v", "view"),
        changing(
            "play [SEE]",
            "Go on playing",
            arguments -> arguments.hasNext() ? see(arguments) : text.position()),
        changing("reset", "Forget all episodes", arguments -> reset())
            .listed(Topic.RUN, "forget episodes")
            .key("r", ""),
        reading("values [WHICH]", "The board as text; or visits, interval, exact", text::values)
            .completing(() -> PlayText.TABLES),
        reading("explain [STATE]", "A cell's estimate beside its exact value", text::explain),
        reading("status", "Where you are, and what you can do", arguments -> text.status()));
  }

  private Command changing(String usage, String summary, Command.Action action) {
    return lab.recorded(reading(usage, summary, action));
  }

  private Command reading(String usage, String summary, Command.Action action) {
    return Command.of(
        usage,
        summary,
        arguments -> {
          play.pause();
          return action.run(arguments);
        });
  }

  /** The footer has room for all of these only between episodes. */
  private static Command autoKeys(Command auto, String manyHint, String optimalHint) {
    return auto.key("p", "autopilot")
        .key("T", "1000", manyHint)
        .key("B", "optimal", optimalHint)
        .key("O", "1000 optimal", "");
  }

  private String go(Arguments arguments) {
    if (play.over()) {
      throw new CommandException("This episode is over; next begins another.");
    }
    play.change(
        playState -> {
          do {
            playState.move(action(playState.episode().current(), arguments.word()), play.limit());
          } while (arguments.hasNext() && !playState.over());
        });
    return text.lastMove();
  }

  private int action(int state, String word) {
    List<String> names = Actions.names(model, state);
    if (names.contains(word)) {
      return names.indexOf(word);
    }
    // On an exit, any arrow leaves.
    if (names.size() == 1 && Direction.named(word).isPresent()) {
      return 0;
    }
    return IntStream.range(0, names.size())
        .filter(action -> names.get(action).equalsIgnoreCase(word))
        .findFirst()
        .orElseThrow(
            () ->
                new CommandException(
                    "There is no \""
                        + word
                        + "\" at "
                        + model.stateName(state)
                        + ". "
                        + choices(model, state)));
  }

  /** Returns {@code You can choose hit, stick.} */
  static String choices(Model model, int state) {
    int actions = model.actions(state);
    IntStream named =
        actions <= NAMED_ACTIONS ? IntStream.range(0, actions) : IntStream.of(0, actions - 1);
    boolean moves = Direction.named(model.actionName(state, 0)).isPresent();
    return (moves ? "You can go " : "You can choose ")
        + named
            .mapToObj(action -> model.actionName(state, action))
            .collect(Collectors.joining(actions <= NAMED_ACTIONS ? ", " : " … "))
        + ".";
  }

  private String next(Arguments arguments) {
    if (!play.over() && (play.episode().length() > 0 || !arguments.hasNext())) {
      throw new CommandException("This episode is not over; end cuts it.");
    }
    if (!arguments.hasNext()) {
      play.change(PlayState::next);
      return text.position();
    }
    if (play.visibility().foggy()) {
      throw new CommandException("In the fog you cannot choose where to start.");
    }
    int start = play.world().state(arguments.word());
    if (model.terminal(start) || Move.terrain(play.world().board(), start) == Terrain.CLIFF) {
      throw new CommandException("No episode can start there.");
    }
    play.change(playState -> playState.next(start));
    return text.position();
  }

  private String end() {
    if (play.over() || play.episode().length() == 0) {
      throw new CommandException("There is no episode under way to cut.");
    }
    play.change(PlayState::finish);
    return EpisodeEnd.tell(play.world(), play.episode(), play.number());
  }

  private String auto(Arguments arguments) {
    PolicyArguments request = PolicyArguments.read(arguments, MOST_EPISODES);
    long episodes = request.count().orElse(0);
    Optional<PolicyChoice> named = request.policy();
    PolicyChoice choice = named.orElse(lab.experiment().settings().policy());
    Policy policy =
        named.isEmpty()
            ? lab.experiment().policy()
            : choice.on(model, () -> Experiment.solved(play.optimum()).policy());
    if (episodes == 0) {
      play.takeOver(policy);
      lab.journal().add(arguments.line());
      return "The " + choice.label() + " policy takes over…";
    }
    // The journal must hold the episodes that were really played, in this command's place.
    Consumer<String> line = lab.journal().reserve();
    String suffix = named.map(each -> " " + each.label()).orElse("");
    play.startAutopilot(
        choice, policy, episodes, pilot -> line.accept("auto " + pilot.episodesPlayed() + suffix));
    return "The " + choice.label() + " policy plays " + Numbers.count(episodes, "episode") + "…";
  }

  private String see(Arguments arguments) {
    return see(
        arguments.choiceOrNext(
            arguments.hasNext() ? List.of(Visibility.values()) : CYCLED_BY_KEY,
            Visibility::label,
            play.visibility()));
  }

  private String see(Visibility visibility) {
    play.see(visibility);
    return visibility.about();
  }

  private String undo() {
    return play.undo() ? "Taken back. " + text.position() : "There is nothing to undo.";
  }

  private String reset() {
    play.reset();
    return "All episodes are forgotten; undo brings them back.";
  }
}

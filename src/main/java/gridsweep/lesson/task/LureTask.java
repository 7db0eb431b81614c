package gridsweep.lesson.task;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.Numbers;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Sandbox;
import gridsweep.lesson.attempt.TaskInput;
import gridsweep.lesson.file.FileKey;
import gridsweep.lesson.file.LessonScript;
import gridsweep.lesson.file.Stage;
import gridsweep.lesson.lure.LureAgent;
import gridsweep.lesson.lure.LureCells;
import gridsweep.lesson.lure.LureGenerator;
import gridsweep.lesson.lure.LurePuzzle;
import gridsweep.lesson.lure.LureScene;
import gridsweep.lesson.lure.LureSearch;
import gridsweep.lesson.lure.LureText;
import gridsweep.lesson.lure.LureToken;
import gridsweep.lesson.lure.TokenLayout;
import gridsweep.view.board.Viewport;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;
import gridsweep.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The player places coins and tolls, so that optimal agents do what is wanted. */
final class LureTask extends PlannedTask {
  private static final long MILLIS_A_FRAME = 55;
  private static final String NOTHING = "nothing";

  private final Deque<Map<Integer, LureToken>> undo = new ArrayDeque<>();
  private Map<Integer, LureToken> tokens = Map.of();
  private @Nullable TokenLayout best;
  private @Nullable LureScene scene;

  LureTask(Stage stage) {
    super(stage);
  }

  @Override
  protected Optional<World> generateWorld(String name) {
    best = LureGenerator.SEARCH.named(name).orElse(null);
    return Optional.ofNullable(best).map(generated -> generated.puzzle().world());
  }

  @Override
  protected void setUp(Sandbox sandbox) {
    if (best == null) {
      LurePuzzle puzzle = LureKeys.read(stage, playable(sandbox.lab().world()));
      FileKey agents = stage.key("agents");
      best =
          agents
              .locate(() -> LureSearch.fewestTokens(puzzle, puzzle.floor().size()))
              .orElseThrow(() -> agents.fault("no placing of tokens makes them do that"));
      if (best.tokens().isEmpty()) {
        throw agents.fault("they do that with no token at all");
      }
    } else {
      refuseWithGeneratedWorld(sandbox.lab(), puzzle().world(), "tokens", "agents");
    }
    rest(TokenLayout.of(puzzle(), tokens));
  }

  private TokenLayout best() {
    return Objects.requireNonNull(best);
  }

  private LurePuzzle puzzle() {
    return best().puzzle();
  }

  private LureScene scene() {
    return Objects.requireNonNull(scene);
  }

  /** Leaves the values of the agent that went wrong on show. */
  private void rest(TokenLayout layout) {
    scene = LureScene.after(layout, Math.max(0, layout.firstLoser()));
  }

  @Override
  List<Command> edits(Attempt attempt) {
    return List.of(
        Command.of("place TOKEN CELL", "Put a coin, a toll or nothing on a cell", this::place),
        Command.of("undo", "Take the last change back", arguments -> undo()));
  }

  private List<String> choices() {
    return Stream.concat(puzzle().tokens().stream().map(LureToken::label), Stream.of(NOTHING))
        .toList();
  }

  private String place(Arguments arguments) {
    int choice = choices().indexOf(arguments.choice(choices(), name -> name));
    int state = puzzle().world().state(arguments.word());
    if (!puzzle().floor().contains(state)) {
      throw new CommandException("Tokens go on plain floor.");
    }
    undo.push(tokens);
    tokens = new TreeMap<>(tokens);
    if (choice < puzzle().tokens().size()) {
      tokens.put(state, puzzle().tokens().get(choice));
    } else {
      tokens.remove(state);
    }
    return "";
  }

  private String undo() {
    if (undo.isEmpty()) {
      throw new CommandException("There is nothing to undo.");
    }
    tokens = undo.pop();
    return "";
  }

  @Override
  void watch(Attempt attempt, Runnable done) {
    scene = new LureScene(TokenLayout.of(puzzle(), tokens), 0, 0);
    attempt.animate(
        () -> {
          Optional<LureScene> next = scene().next();
          next.ifPresentOrElse(frame -> scene = frame, () -> rest(scene().layout()));
          return next.isPresent();
        },
        MILLIS_A_FRAME,
        done);
  }

  @Override
  void defineFigures(Attempt attempt) {
    TokenLayout tried = scene().layout();
    attempt.define("tokens", tokens.size());
    attempt.define("coins", Collections.frequency(tokens.values(), LureToken.COIN));
    attempt.define("tolls", Collections.frequency(tokens.values(), LureToken.TOLL));
    attempt.define(
        "farms",
        IntStream.range(0, puzzle().agents().size())
            .anyMatch(agent -> LureText.farms(tried, agent)));
  }

  @Override
  public boolean solved(Attempt attempt) {
    return scene().layout().wins();
  }

  @Override
  String outcome() {
    return LureText.outcome(scene().layout());
  }

  @Override
  protected OptionalDouble computedPar() {
    return OptionalDouble.of(best().tokens().size());
  }

  @Override
  protected double cost(Attempt attempt) {
    return tokens.size();
  }

  @Override
  public String unit() {
    return "tokens";
  }

  @Override
  public LessonScript solution() {
    StringBuilder lines = new StringBuilder();
    best()
        .tokens()
        .forEach(
            (state, token) ->
                lines.append(
                    "place %s %s; "
                        .formatted(token.label(), puzzle().world().model().stateName(state))));
    return LessonScript.of(lines + "check", stage.key("task"));
  }

  @Override
  List<String> ownHints() {
    return LureText.hints(best());
  }

  @Override
  protected List<?> identity() {
    return puzzle().agents().stream().map(LureText::wish).toList();
  }

  @Override
  public List<Command> keys(Attempt attempt, TaskInput input) {
    List<String> choices = choices();
    Command put =
        Command.of(
                "put TOKEN",
                "Put the first or second token here, or clear the cell",
                a -> placeHere(input, a.word()))
            .key("Backspace", NOTHING, "")
            .key("Delete", NOTHING, "");
    for (int choice = 0; choice < puzzle().tokens().size(); choice++) {
      put = put.key(String.valueOf(choice + 1), choices.get(choice), "");
    }
    List<Command> keys = new ArrayList<>();
    keys.add(
        Command.of("here", "Place a token, change it, or take it away", a -> cycle(input))
            .key("Space", choices.size() > 2 ? "coin/toll" : choices.get(0))
            .key("x", ""));
    keys.addAll(planKeys(input));
    keys.add(put);
    keys.add(
        Command.of("agent", "Show the next agent's values", a -> showNextAgent())
            .when(() -> puzzle().agents().size() > 1)
            .key(".", "other agent")
            .key(",", ""));
    return keys;
  }

  private String cycle(TaskInput input) {
    LureToken token = tokens.get(input.state());
    int next = token == null ? 0 : puzzle().tokens().indexOf(token) + 1;
    placeHere(input, choices().get(next));
    return next + 1 < puzzle().tokens().size()
        ? "Space again makes it a " + choices().get(next + 1) + "."
        : "";
  }

  private String placeHere(TaskInput input, String token) {
    Viewport at = input.viewport();
    if (input.state() < 0) {
      throw new CommandException("Tokens go on plain floor.");
    }
    return input.enter("place " + Arguments.quote(token) + " " + at.row() + "," + at.column());
  }

  private String showNextAgent() {
    scene = LureScene.after(scene().layout(), (scene().agent() + 1) % puzzle().agents().size());
    return "";
  }

  @Override
  public Optional<Display> display(Attempt attempt) {
    LureAgent agent = puzzle().agents().get(scene().agent());
    // The heading gives the world's γ, which an agent need not share.
    String gamma =
        agent.gamma() == puzzle().world().model().gamma()
            ? ""
            : " at γ " + Numbers.exact(agent.gamma());
    String title =
        (agent.name().isEmpty() ? "the agent" : agent.name())
            + "'s values"
            + (scene().layout().tokens().equals(tokens) ? gamma : ", before your change");
    return Optional.of(new Display(new LureCells(scene(), tokens), title));
  }

  @Override
  List<Line> rules(Attempt attempt, int width) {
    List<Line> lines = new ArrayList<>();
    puzzle()
        .agents()
        .forEach(agent -> lines.addAll(Line.wrapped(LureText.wish(agent), Role.STRONG, width)));
    if (!attempt.won()) {
      if (puzzle().agents().size() > 1) {
        lines.add(Line.of("Press . to see the other agent.", Role.PLAIN));
      }
      String prices =
          puzzle().tokens().stream()
              .map(
                  token ->
                      "onto a " + token.label() + " " + LureCells.signed(puzzle().reward(token)))
              .collect(Collectors.joining(", "));
      double step = puzzle().world().level().orElseThrow().stepReward();
      lines.addAll(
          Line.wrapped(
              "each step onto floor pays " + LureCells.signed(step) + ", " + prices,
              Role.PLAIN,
              width));
      lines.add(
          Line.of("tokens " + tokens.size() + ", par " + best().tokens().size(), Role.ACCENT));
    }
    if (!scene().finished() && scene().coins() > 0) {
      lines.add(Line.of("picked up " + "$".repeat(Math.min(20, scene().coins())), Role.GOOD));
    }
    return lines;
  }
}

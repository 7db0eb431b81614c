package gridsweep.feature.play;

import gridsweep.command.Arguments;
import gridsweep.command.CommandException;
import gridsweep.command.Numbers;
import gridsweep.io.BadInputException;
import gridsweep.lab.BoardTable;
import gridsweep.lab.episode.Move;
import gridsweep.lab.episode.StartStates;
import gridsweep.lab.experiment.Experiment;
import gridsweep.lab.run.Inspection;
import gridsweep.solver.Model;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.mc.Prediction;
import gridsweep.solver.mc.sampling.Episode;
import gridsweep.world.Actions;
import gridsweep.world.board.Board;
import gridsweep.world.board.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Play in plain text, for the sentence under the board and for those who have no screen. */
public record PlayText(Play play) {
  static final List<String> TABLES = List.of("board", "visits", "interval", "exact");

  private Model model() {
    return play.world().model();
  }

  String position() {
    Episode episode = play.episode();
    if (play.over()) {
      return EpisodeEnd.tell(play.world(), episode, play.number());
    }
    String here = model().stateName(episode.current());
    return episode.length() == 0
        ? "Episode "
            + Numbers.count(play.number())
            + " starts at "
            + here
            + ". "
            + PlayCommands.choices(model(), episode.current())
        : "At " + here + " after " + Numbers.count(episode.length(), "move") + ". " + soFar();
  }

  private String soFar() {
    return "Return so far " + Numbers.brief(play.episode().returns(model().gamma())[0]) + ".";
  }

  String lastMove() {
    Move move = Move.of(play.world(), play.episode(), play.episode().length() - 1);
    return move.sentence()
        + (play.over()
            ? ". " + position()
            : ", reward " + Numbers.brief(move.reward()) + ". " + soFar());
  }

  String autopilotSummary(Autopilot pilot) {
    Prediction sampler = pilot.sampler();
    int start = StartStates.likeliest(model());
    String text =
        Numbers.count(sampler.rounds(), pilot.label() + " episode")
            + ": "
            + model().stateName(start)
            + (sampler.visits(start) == 0
                ? " has no return"
                : " is estimated at " + Numbers.brief(sampler.value(start)));
    if (play.visibility() != Visibility.FOG) {
      text +=
          play.exact()
              .solution()
              .map(exact -> "; it is worth " + Numbers.brief(exact.value(start)))
              .orElse("");
    }
    return text
        + "."
        + (sampler.cutEpisodes() > 0 ? " Cut: " + Numbers.count(sampler.cutEpisodes()) + "." : "")
        + (pilot.outOfMoves() ? " Stopped early, because they are so long." : "");
  }

  String status() {
    PlayerView view = new PlayerView(play);
    List<String> lines = new ArrayList<>(List.of(position()));
    if (!play.over()) {
      int state = play.agent();
      lines.add(
          IntStream.range(0, model().actions(state))
              .mapToObj(
                  action ->
                      model().actionName(state, action)
                          + (Double.isNaN(view.hint(action))
                              ? ""
                              : " " + Numbers.brief(view.hint(action))))
              .collect(Collectors.joining(", ", "Actions: ", "")));
    }
    lines.add(summary());
    lines.add(play.visibility().about());
    play.autopilot()
        .ifPresent(
            pilot -> {
              lines.add(autopilotSummary(pilot));
              lines.addAll(pilot.sampler().notes());
            });
    return String.join("\n", lines);
  }

  /** Returns how the player's episodes have gone so far. */
  public String summary() {
    List<PlayedEpisode> episodes = play.episodes();
    if (episodes.isEmpty()) {
      return "No episode of yours is over yet.";
    }
    long goals = episodes.stream().filter(played -> played.outcome() == EpisodeEnd.GOAL).count();
    double mean = episodes.stream().mapToDouble(PlayedEpisode::earned).average().orElseThrow();
    return (goals > 0
            ? Numbers.count(goals, "goal") + " in " + Numbers.count(episodes.size())
            : Numbers.count(episodes.size(), "episode"))
        + ", mean return "
        + Numbers.brief(mean);
  }

  String values(Arguments arguments) {
    String which = arguments.hasNext() ? arguments.choice(TABLES, name -> name) : TABLES.get(0);
    PlayerView view = new PlayerView(play);
    IntFunction<String> text =
        switch (which) {
          case "visits" -> state -> Long.toString(play.estimate(state).table().visits(state));
          case "interval" -> state -> number(play.estimate(state).width());
          case "exact" -> {
            refuseInFog();
            Solution exact = Experiment.solved(play.exact());
            yield state -> number(exact.value(state));
          }
          default -> state -> (state == play.agent() ? "@" : "") + cell(state, view.value(state));
        };
    return BoardTable.aligned(table(text));
  }

  /** Returns a text for each cell of the board, and {@code ?} for those in fog. */
  public List<List<String>> table(IntFunction<String> text) {
    Board board = play.world().board();
    List<List<String>> table = BoardTable.of(board, text);
    for (int line = 0; line < table.size(); line++) {
      int row = line % (board.rows() + 1) - 1;
      for (int column = 0; row >= 0 && column < board.columns(); column++) {
        if (play.hidden(line / (board.rows() + 1), row, column)) {
          table.get(line).set(column + 1, "?");
        }
      }
    }
    return table;
  }

  private String cell(int state, double value) {
    Terrain terrain = Move.terrain(play.world().board(), state);
    boolean named = model().terminal(state) || terrain == Terrain.CLIFF;
    return named ? terrain.name().toLowerCase(Locale.ROOT) : number(value);
  }

  private static String number(double value) {
    return Double.isNaN(value) ? "." : Numbers.fixed(value, 4);
  }

  String explain(Arguments arguments) {
    Inspection inspection =
        arguments.hasNext()
            ? inspect(arguments.word())
            : new PlayerView(play).inspect(play.agent());
    return inspection.title() + "\n" + String.join("\n", inspection.conclusion());
  }

  private Inspection inspect(String name) {
    try {
      return new PlayerView(play).inspect(play.world().state(name));
    } catch (BadInputException e) {
      if (!play.visibility().foggy()) {
        throw e;
      }
      // To say that there is no such state would give a wall away.
      return PlayerView.FOGGED;
    }
  }

  private void refuseInFog() {
    if (play.visibility() == Visibility.FOG) {
      throw new CommandException("That would give away what the fog hides; fog lifts it.");
    }
  }

  String review() {
    refuseInFog();
    if (play.episodes().isEmpty()) {
      throw new CommandException("The review comes when an episode is over.");
    }
    Episode episode = play.episodes().get(play.episodes().size() - 1).episode();
    Review review = play.review(episode);
    List<List<String>> moves = new ArrayList<>();
    moves.add(List.of("move", "at", "took", "went", "reward", "best", "cost", "luck"));
    for (Review.ReviewedMove reviewed : review.moves()) {
      Move move = Move.of(play.world(), episode, reviewed.move());
      moves.add(
          List.of(
              Numbers.count(reviewed.move() + 1),
              model().stateName(reviewed.state()),
              move.symbol(),
              move.result(),
              Numbers.brief(move.reward()),
              reviewed.cost() == 0
                  ? "✓"
                  : Actions.symbol(model(), reviewed.state(), reviewed.best()),
              Numbers.brief(reviewed.cost()),
              Numbers.brief(reviewed.luck())));
    }
    String sums =
        review.lines().stream()
            .map(entry -> String.format(Locale.ROOT, "%-28s%12s", entry.label(), entry.text(4)))
            .collect(Collectors.joining("\n", "", "\n"));
    return EpisodeEnd.tell(play.world(), episode, play.episodes().size())
        + "\n\n"
        + sums
        + worst(review)
        + "\n\nA move's cost is v* − q*, and its luck is r + γ·v*(next) − q*.\nThe sums above discount both to the first move.\n\n"
        + BoardTable.aligned(moves);
  }

  /** Names the worst mistake. */
  public String worst(Review review) {
    if (review.mistakes().isEmpty()) {
      return review.addsUp() ? "Every move was a best move." : "No play rules out an endless loss.";
    }
    Review.ReviewedMove worst = review.mistakes().get(0);
    return "Worst: "
        + Actions.symbol(model(), worst.state(), worst.action())
        + " at "
        + model().stateName(worst.state())
        + ", not "
        + Actions.symbol(model(), worst.state(), worst.best())
        + " ("
        + Numbers.fit(-worst.cost(), 6)
        + ")";
  }
}

package gridsweep.feature.play;

import gridsweep.command.Numbers;
import gridsweep.lab.run.Inspection;
import gridsweep.solver.ActionValues;
import gridsweep.solver.Model;
import gridsweep.solver.dp.Solution;
import gridsweep.world.Actions;
import gridsweep.world.board.Board;
import gridsweep.world.board.Direction;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The numbers that the player may see, at one moment. Screen and text both read this. */
public final class PlayerView {
  public static final Inspection FOGGED =
      Inspection.remark("in the fog", "You have not been here.");

  private final Play play;
  private final Model model;
  private final Board board;
  private final @Nullable Solution optimum;
  private final Set<Integer> nearby;

  public PlayerView(Play play) {
    this.play = play;
    model = play.world().model();
    board = play.world().board();
    optimum = play.optimum().solution().orElse(null);
    nearby =
        IntStream.range(0, model.actions(play.agent()))
            .mapToObj(this::target)
            .collect(Collectors.toSet());
  }

  /** Returns the directions among a state's actions. */
  public static List<Direction> directions(Model model, int state) {
    return Actions.names(model, state).stream()
        .map(Direction::named)
        .flatMap(Optional::stream)
        .toList();
  }

  /** Returns the cell that one of the agent's actions aims at, or -1. */
  private int target(int action) {
    return Direction.named(model.actionName(play.agent(), action))
        .map(way -> board.neighbour(play.agent(), way))
        .orElse(-1);
  }

  public boolean hidden(int state) {
    return play.hidden(board.layerOf(state), board.rowOf(state), board.columnOf(state));
  }

  /** Returns the number on a state's cell, or NaN for none. */
  public double value(int state) {
    if (hidden(state)) {
      return Double.NaN;
    }
    return switch (play.visibility()) {
      case ESTIMATES, FOG -> play.estimate(state).mean();
      case NOTHING -> Double.NaN;
      case NEIGHBOURS -> state == play.agent() || nearby.contains(state) ? best(state) : Double.NaN;
      case VALUES, Q -> best(state);
    };
  }

  private double best(int state) {
    return optimum == null ? Double.NaN : optimum.value(state);
  }

  /** Returns the true q values, if the player may see them. */
  public @Nullable ActionValues actionValues() {
    return play.visibility() == Visibility.Q ? optimum : null;
  }

  /** Returns the true value that the player may see for one of the agent's actions, or NaN. */
  public double hint(int action) {
    return switch (play.visibility()) {
      case Q -> optimum == null ? Double.NaN : optimum.q(play.agent(), action);
      case VALUES, NEIGHBOURS ->
          target(action) < 0 || model.terminal(target(action)) ? Double.NaN : best(target(action));
      case ESTIMATES, NOTHING, FOG -> Double.NaN;
    };
  }

  /** Tells whether the episode is over, and its review gives away nothing that fog hides. */
  public boolean reviews() {
    return play.over() && play.visibility() != Visibility.FOG;
  }

  /** Returns where a state is, in the words of the board's axes if it has any. */
  public String place(int state) {
    if (!board.sequence().isEmpty()) {
      return board.sequence() + " " + model.stateName(state);
    }
    String layer = board.layerName(board.layerOf(state));
    if (!board.hasTwoAxes()) {
      return layer.isEmpty() ? model.stateName(state) : layer;
    }
    return board.rowAxis()
        + " "
        + board.rowLabel(board.rowOf(state))
        + ", "
        + board.columnAxis()
        + " "
        + board.columnLabel(board.columnOf(state))
        + (layer.isEmpty() ? "" : ", " + layer);
  }

  /** Returns what the player may know of a state. */
  public Inspection inspect(int state) {
    if (hidden(state)) {
      return FOGGED;
    }
    boolean estimatesHidden =
        !play.visibility().showsEstimates() && !play.over() && play.autopilot().isEmpty();
    if (estimatesHidden) {
      String known =
          Double.isNaN(value(state))
              ? ""
              : "Its true value is " + Numbers.brief(value(state)) + ".\n";
      return Inspection.remark(model.stateName(state), known + play.visibility().about());
    }
    if (play.visibility() == Visibility.FOG) {
      return play.estimate(state).inspection(model, Double.NaN, "");
    }
    String best = "best " + Numbers.fit(best(state), 6);
    if (play.episodes().isEmpty() && play.autopilot().isEmpty()) {
      return play.estimate(state)
          .inspection(
              model,
              Double.NaN,
              optimum == null ? "" : "The best play expects " + Numbers.brief(best(state)) + ".");
    }
    double exact =
        play.exact().solution().map(solution -> solution.value(state)).orElse(Double.NaN);
    return play.estimate(state)
        .inspection(model, exact, "exact " + Numbers.fit(exact, 6) + " as played, " + best);
  }
}

package gridsweep.world.classic;

import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.solver.StateNames;
import gridsweep.world.Parameter;
import gridsweep.world.Rules;
import gridsweep.world.board.Board;
import gridsweep.world.board.RowBoard;
import java.util.List;

/** The gambler's problem. A state's number is the capital. */
public record Gambler(double heads) implements Rules {
  public static final Gambler TEXTBOOK = new Gambler(0.4);

  private static final int TARGET = 100;

  @Override
  public String title() {
    return "Gambler's problem";
  }

  @Override
  public String about() {
    return "Stake on a biased coin until you have 100 or nothing. A value is the chance of winning, and many stakes tie. From Sutton & Barto.";
  }

  @Override
  public Model model() {
    ModelBuilder model = new ModelBuilder(TARGET + 1);
    for (int capital = 0; capital <= TARGET; capital++) {
      model.state();
      for (int stake = 1; stake <= Math.min(capital, TARGET - capital); stake++) {
        model.action(Integer.toString(stake));
        model.outcome(capital + stake, heads, isGoal(capital + stake) ? 1 : 0);
        model.outcome(capital - stake, 1 - heads, 0);
      }
    }
    return model.build(1, StateNames.numbers(TARGET + 1));
  }

  @Override
  public Board board(Model model) {
    return new RowBoard(model, this, 10);
  }

  @Override
  public String stateNoun() {
    return "capital";
  }

  @Override
  public boolean countsItsStates() {
    return true;
  }

  @Override
  public boolean isGoal(int state) {
    return state == TARGET;
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(new Parameter("heads", heads, 0, 1, "the chance of winning a toss"));
  }

  @Override
  public Rules with(String parameter, double value) {
    return new Gambler(value);
  }
}

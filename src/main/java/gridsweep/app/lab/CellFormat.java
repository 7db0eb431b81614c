package gridsweep.app.lab;

import gridsweep.command.Numbers;
import gridsweep.solver.Model;
import gridsweep.world.Actions;
import java.util.Arrays;
import java.util.stream.Collectors;

/**
 * How an exported table writes numbers and actions.
 *
 * @param arrows whether a move is an arrow, for readers, or its name, for programs
 */
public record CellFormat(int decimals, boolean arrows) {
  /** Returns a number with all its digits, or nothing for NaN. */
  public static String exact(double number) {
    return Double.isNaN(number) ? "" : Double.toString(number);
  }

  public String number(double number) {
    return Double.isNaN(number) ? "" : Numbers.fixed(number, decimals);
  }

  public String actions(Model model, int state, int[] actions) {
    return Arrays.stream(actions)
        .mapToObj(a -> arrows ? Actions.symbol(model, state, a) : model.actionName(state, a))
        .collect(Collectors.joining("/"));
  }
}

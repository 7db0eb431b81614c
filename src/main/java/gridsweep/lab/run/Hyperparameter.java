package gridsweep.lab.run;

import gridsweep.command.Arguments;
import gridsweep.command.CommandException;
import gridsweep.command.Numbers;
import java.util.List;

/**
 * A setting of one or more methods. Each becomes a command of its name.
 *
 * @param choices the names of the values 0, 1, …; empty for a number
 * @param decayVariables the letters that its {@link DecayFormula} may use; empty if it takes none
 */
public record Hyperparameter(
    String name,
    String summary,
    double min,
    double max,
    boolean whole,
    List<String> choices,
    String decayVariables) {
  public static Hyperparameter number(String name, String summary, double min, double max) {
    return new Hyperparameter(name, summary, min, max, false, List.of(), "");
  }

  /** Returns a number up to 1 that can also be a formula of these variables. */
  public static Hyperparameter decaying(String name, String summary, double min, String variables) {
    return new Hyperparameter(name, summary, min, 1, false, List.of(), variables);
  }

  public static Hyperparameter count(String name, String summary, int min, int max) {
    return new Hyperparameter(name, summary, min, max, true, List.of(), "");
  }

  public static Hyperparameter choice(String name, String summary, List<String> choices) {
    return new Hyperparameter(name, summary, 0, choices.size() - 1, true, choices, "");
  }

  public String usage() {
    if (!decayVariables.isEmpty()) {
      return name + " X|auto|FORMULA…";
    }
    return name + (choices.isEmpty() ? whole ? " N|auto" : " X|auto" : " NAME");
  }

  double read(String word) {
    Arguments arguments = Arguments.of(usage(), word);
    if (!choices.isEmpty()) {
      return choices.indexOf(arguments.choice(choices, choice -> choice));
    }
    return whole ? (double) arguments.whole((long) min, (long) max) : arguments.number(min, max);
  }

  DecayFormula decay(String word) {
    DecayFormula formula = new DecayFormula(word);
    if (formula.countsUpdates() && !decayVariables.contains("n")) {
      throw new CommandException(name + " is set once an episode, so it can use k but not n.");
    }
    return formula;
  }

  public String show(double value) {
    return choices.isEmpty() ? Numbers.exact(value) : choices.get((int) value);
  }
}

package gridsweep.lab.run;

import gridsweep.command.Arguments;
import gridsweep.command.Numbers;
import java.util.List;

/**
 * A setting of one or more methods. Each becomes a command of its name.
 *
 * @param choices the names of the values 0, 1, …; empty for a number
 */
public record Hyperparameter(
    String name, String summary, double min, double max, boolean whole, List<String> choices) {

  public static Hyperparameter number(String name, String summary, double min, double max) {
    return new Hyperparameter(name, summary, min, max, false, List.of());
  }

  public static Hyperparameter count(String name, String summary, int min, int max) {
    return new Hyperparameter(name, summary, min, max, true, List.of());
  }

  public static Hyperparameter choice(String name, String summary, List<String> choices) {
    return new Hyperparameter(name, summary, 0, choices.size() - 1, true, choices);
  }

  public String usage() {
    return name + (choices.isEmpty() ? whole ? " N|auto" : " X|auto" : " NAME");
  }

  public double read(Arguments arguments) {
    if (!choices.isEmpty()) {
      return choices.indexOf(arguments.choice(choices, choice -> choice));
    }
    return whole ? (double) arguments.whole((long) min, (long) max) : arguments.number(min, max);
  }

  public String show(double value) {
    return choices.isEmpty() ? Numbers.exact(value) : choices.get((int) value);
  }
}

package gridsweep.formula;

import java.util.List;

/** One call of a function. An argument is worked out only when it is asked for. */
public record Call(String name, List<Formula> arguments, Scope scope) {
  public Formula argument(int index) {
    return arguments.get(index);
  }

  public Object value(int index) {
    return argument(index).value(scope);
  }

  public double number(int index) {
    return Values.number(value(index));
  }

  public String text(int index) {
    return Values.exact(value(index));
  }

  public List<?> list(int index) {
    return Values.list(value(index));
  }

  /** Returns an argument that is a list with at least one item. */
  public List<?> items(int index) {
    List<?> items = list(index);
    if (items.isEmpty()) {
      throw new FormulaException("the list given to " + name + " is empty");
    }
    return items;
  }
}

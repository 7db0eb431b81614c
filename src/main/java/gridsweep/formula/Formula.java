package gridsweep.formula;

/** Something to work out. Its value is a number, a text or a list; false is 0 and true is 1. */
@FunctionalInterface
public interface Formula {
  Object value(Scope scope);

  static Formula parse(String text) {
    return new FormulaParser(text).whole();
  }
}

package gridsweep.solver;

/** The names of a model's states. A large model computes them rather than storing them. */
public interface StateNames {
  /** Returns the name of a state. */
  String name(int state);

  /** Returns the state with this name, or -1. */
  int state(String name);

  /** Returns names that are the states' own numbers, from 0 to {@code states - 1}. */
  static StateNames numbers(int states) {
    return new StateNames() {
      @Override
      public String name(int state) {
        return Integer.toString(state);
      }

      @Override
      public int state(String name) {
        return name.matches("0|[1-9][0-9]{0,9}") && Long.parseLong(name) < states
            ? Integer.parseInt(name)
            : -1;
      }
    };
  }
}

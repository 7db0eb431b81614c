package gridsweep.solver;

/** The chance of taking each action in each state. It is immutable. */
public final class Policy {
  private final Model model;
  private final ActionValues chances;

  /** Each state's action if the policy was made {@link #deterministic}, and otherwise empty. */
  private final int[] taken;

  private final boolean uniform;

  private Policy(Model model, ActionValues chances, boolean uniform, int... taken) {
    this.uniform = uniform;
    this.model = model;
    this.chances = chances;
    this.taken = taken;
  }

  /** Returns the random policy, which takes all the actions of a state equally often. */
  public static Policy uniform(Model model) {
    return new Policy(model, (state, action) -> 1.0 / model.actions(state), true);
  }

  /**
   * Returns the policy that takes one action in each state. Terminal states' entries are ignored.
   */
  public static Policy deterministic(Model model, int[] actionByState) {
    int[] taken = actionByState.clone();
    requireLength(taken.length, model.states(), "states");
    for (int s = 0; s < taken.length; s++) {
      if (!model.terminal(s) && (taken[s] < 0 || taken[s] >= model.actions(s))) {
        throw new InvalidModelException(
            "state " + model.stateName(s) + " has no action " + taken[s]);
      }
    }
    return new Policy(model, (state, action) -> taken[state] == action ? 1 : 0, false, taken);
  }

  /**
   * Returns the policy with these probabilities, indexed by {@link Model#pair}. A state's
   * probabilities must sum to 1, but for the rounding of their digits.
   *
   * @throws InvalidModelException naming the first state whose probabilities do not
   */
  public static Policy of(Model model, double[] probabilityByPair) {
    double[] chances = probabilityByPair.clone();
    requireLength(chances.length, model.pairs(), "state-action pairs");
    for (int s = 0; s < model.states(); s++) {
      int from = model.pair(s, 0);
      String problem =
          model.terminal(s)
              ? null
              : Probabilities.normalise(chances, from, from + model.actions(s));
      if (problem != null) {
        throw new InvalidModelException("state " + model.stateName(s) + ": " + problem);
      }
    }
    return new Policy(model, (state, action) -> chances[model.pair(state, action)], false);
  }

  /** Returns the chance of taking an action in a state. */
  public double probability(int state, int action) {
    return chances.q(state, action);
  }

  /** Tells whether this policy was made {@link #uniform}. */
  public boolean isUniform() {
    return uniform;
  }

  /** Returns the action of a policy that was made {@link #deterministic}, and -1 for any other. */
  public int onlyAction(int state) {
    return state < taken.length ? taken[state] : -1;
  }

  /**
   * Checks that this policy can be followed in a model, which may differ from its own in discount,
   * rewards and probabilities. Every solver that takes a policy does this first.
   *
   * @throws InvalidModelException if the numbers of states, or of a state's actions, differ
   */
  public void requireFits(Model other) {
    requireLength(model.states(), other.states(), "states");
    for (int s = 0; !model.tables.equals(other.tables) && s < other.states(); s++) {
      if (!other.terminal(s) && other.actions(s) != model.actions(s)) {
        throw new InvalidModelException(
            "the policy is for another model: it has "
                + model.actions(s)
                + " entries for the "
                + other.actions(s)
                + " actions of state "
                + other.stateName(s));
      }
    }
  }

  private static void requireLength(int length, int expected, String what) {
    if (length != expected) {
      throw new InvalidModelException(
          "the policy has " + length + " entries for " + expected + " " + what);
    }
  }
}

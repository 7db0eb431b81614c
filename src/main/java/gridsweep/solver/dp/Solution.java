package gridsweep.solver.dp;

import gridsweep.solver.ActionValues;
import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.Ties;
import gridsweep.solver.Work;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A model's values, how exact they are, and the actions that earn them. Threads can share it. */
public final class Solution implements ActionValues {
  private final Model model;
  private final double[] values;
  private final Chooser chooser;
  private final Report report;
  private volatile int @Nullable [] chosen;

  /** Gives each state its action. */
  interface Chooser {
    int[] choose();
  }

  /** How the values were found. */
  record Report(
      String method,
      @Nullable Order order,
      boolean converged,
      double errorBound,
      long sweeps,
      Work work,
      List<String> notes) {}

  /** Takes over the values. The chooser gives each state's action, when one is first asked for. */
  Solution(Model model, double[] values, Chooser chooser, Report report) {
    this.model = model;
    this.values = values;
    this.chooser = chooser;
    this.report = report;
  }

  /** Returns the model that was solved. */
  public Model model() {
    return model;
  }

  /** Returns a state's value. At γ = 1 it is −∞ where endless loss cannot be ruled out. */
  public double value(int state) {
    return values[state];
  }

  /**
   * Returns the value of the state with this name.
   *
   * @throws IllegalArgumentException if there is no such state
   */
  public double value(String name) {
    int state = model.state(name);
    if (state < 0) {
      throw new IllegalArgumentException("there is no state " + name);
    }
    return values[state];
  }

  /** Returns a copy of all the values. */
  public double[] values() {
    return values.clone();
  }

  @Override
  public double q(int state, int action) {
    return Bellman.q(
        model, s -> values[s], state, Objects.checkIndex(action, model.actions(state)));
  }

  /**
   * Returns the action that the policy takes, or -1 in a terminal state. After a converged solve,
   * following it everywhere earns the values. After an evaluation it is the best of the evaluated
   * policy's likeliest actions.
   */
  public int action(int state) {
    return chosen()[state];
  }

  /** Returns the best actions: within twice the error bound if converged, else within rounding. */
  public int[] actions(int state) {
    return Ties.best(model, this, state, converged() ? 2 * errorBound() : 0);
  }

  /** Returns the policy that takes {@link #action} everywhere. */
  public Policy policy() {
    return Policy.deterministic(model, chosen());
  }

  /** Tells whether the error bound is within the tolerance. */
  public boolean converged() {
    return report.converged();
  }

  /**
   * Returns a proved bound on every value's error, rounding included; infinite if none is known.
   */
  public double errorBound() {
    return report.errorBound();
  }

  /** Returns the sweeps made, or for methods that skip states the backups in sweeps' worth. */
  public long sweeps() {
    return report.sweeps();
  }

  /** Returns the work of finding the values. */
  public Work work() {
    return report.work();
  }

  /** Returns the name of the method that found the values. */
  public String method() {
    return report.method();
  }

  /** Returns the order of the sweeps that found the values, if a textbook method did. */
  public Optional<Order> order() {
    return Optional.ofNullable(report.order());
  }

  /** Returns sentences on what a reader of the values should know; usually there are none. */
  public List<String> notes() {
    return report.notes();
  }

  int[] chosen() {
    int[] actions = chosen;
    if (actions == null) {
      actions = chooser.choose();
      chosen = actions;
    }
    return actions;
  }
}

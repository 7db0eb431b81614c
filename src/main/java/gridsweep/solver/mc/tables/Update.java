package gridsweep.solver.mc.tables;

/**
 * One change of an estimate: {@code after = before + stepSize * (target - before)}.
 *
 * @param state whose estimate changed
 * @param action whose q value changed, or -1 for the state's own value
 * @param before the estimate before; 0 if there was none
 * @param target a return, the mean of one episode's returns, or a reward plus a discounted estimate
 * @param stepSize the share of the way to the target that the estimate went
 */
public record Update(int state, int action, double before, double target, double stepSize) {
  /** Returns the estimate after the change. */
  public double after() {
    return toward(before, target, stepSize);
  }

  static double toward(double before, double target, double stepSize) {
    return before + stepSize * (target - before);
  }
}

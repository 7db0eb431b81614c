package gridsweep.solver.td;

/** The step size α where the settings fix none. */
final class StepSize {
  private StepSize() {}

  /** Returns (1 + age)^-¾. Values travel far at this rate, where 1/n would stall them. */
  static double after(double age) {
    double root = Math.sqrt(1 + age);
    return 1 / (root * Math.sqrt(root));
  }
}

package gridsweep.solver.mc;

/** How ε and α fall when the settings do not fix them. The same for every world. */
final class Schedule {
  private Schedule() {}

  /** Returns the chance of a random move after some episodes. */
  static double epsilon(Learner learner, long episodes) {
    return switch (learner) {
      case EXPLORING_STARTS -> 0;
      case Q_LEARNING -> 0.3;
      case MC_CONTROL, OFF_POLICY, SARSA -> Math.sqrt(100.0 / (400 + episodes));
    };
  }

  /** Returns a step size that forgets the returns of early, poor policies sooner than a mean. */
  static double returnStepSize(long updates) {
    return 4.0 / (4 + updates);
  }

  /** Returns about n^-¾, which lets bootstrapped values travel where 1/n would stall. */
  static double tdStepSize(long updates) {
    double root = Math.sqrt(1 + updates / 10.0);
    return 1 / (root * Math.sqrt(root));
  }
}

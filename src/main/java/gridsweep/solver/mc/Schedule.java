package gridsweep.solver.mc;

/** How ε and α fall when the settings do not fix them. The same for every world. */
final class Schedule {
  private static final int DEPTHS = 8;

  private Schedule() {}

  /** Returns the chance of a random move, after some episodes and some moves of the next. */
  static double epsilon(Learner learner, long episodes, long moves) {
    return switch (learner) {
      case EXPLORING_STARTS -> 0;
      case Q_LEARNING -> 0.5;
      case MC_CONTROL -> Math.sqrt(100.0 / (400 + episodes));
      case SARSA -> Math.sqrt(400.0 / (1_600 + episodes));
      case OFF_POLICY -> {
        // Only a greedy ending teaches anything, so an episode explores first and then calms down.
        double depth = depth(episodes);
        double calm = depth / (depth + moves);
        yield 0.5 * calm * calm;
      }
    };
  }

  /** Returns the weight of an off-policy episode: those that explore deep are the noisiest. */
  static double trust(long episodes, long steps) {
    double explored = Math.min(depth(episodes), (double) steps / (episodes + 1));
    return 1 / (explored * explored);
  }

  /** Off-policy episodes take turns to explore for about 2, 4, … 256 moves. */
  private static double depth(long episodes) {
    return 2 << (int) (episodes % DEPTHS);
  }

  /** Returns what a return from episode {@code then} weighs against one from {@code now}. */
  static double fading(long then, long now) {
    double age = (double) then / now;
    return age * age * age * age;
  }

  /** Returns TD(0)'s step size. A wandering policy's values have far to go, so it falls late. */
  static double valueStepSize(long updates) {
    return stepSize(updates / 10.0);
  }

  /** Returns the step size of a q value, whose noise can turn into a wrong action. */
  static double actionStepSize(long updates) {
    return stepSize(updates / 3.0);
  }

  /** Falls as n^-¾, which lets values travel where 1/n would stall. */
  private static double stepSize(double age) {
    double root = Math.sqrt(1 + age);
    return 1 / (root * Math.sqrt(root));
  }
}

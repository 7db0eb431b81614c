package gridsweep.lesson.challenge;

import gridsweep.lesson.prospect.ProspectGenerator.Twist;
import java.util.Optional;
import java.util.Random;

/** The lesson file of a Prospect challenge. The task itself generates the world that it names. */
final class ProspectChallenge {
  private static final String LESSON =
      """
      idea = "IDEA"
      equation = "v(s) ≈ mean of n returns ± 2σ/√n"
      [[stage]]
      task = "prospect"
      world = "WORLD"
      text = "Prove which route pays best on average. TWIST"
      """;

  private ProspectChallenge() {}

  static Optional<String> generate(int level, Random random) {
    Twist twist = Twist.of(level);
    return Optional.of(
        LESSON
            .replace("IDEA", idea(twist))
            .replace("TWIST", warning(twist))
            .replace("WORLD", "prospect-" + level + "-" + random.nextInt(1_000_000_000)));
  }

  private static String warning(Twist twist) {
    return switch (twist) {
      case NONE -> "More scouts make a bar shorter: four times as many, half as long.";
      case DECOY -> "One rich find proves nothing.";
      case CATASTROPHE -> "If a bar is wide though its scouts agree, something lurks.";
      case BATTERY -> "Batteries die half way. Send more scouts on from those camps.";
    };
  }

  private static String idea(Twist twist) {
    return switch (twist) {
      case NONE ->
          "Samples are worth most where the answer is in doubt. A route that is clearly behind needs no more of them.";
      case DECOY ->
          "The best single return tends to come from the wildest route, not the best one. Only the mean counts.";
      case CATASTROPHE ->
          "A rare disaster is missing from most small samples, which then look both good and certain. It takes many returns to price it.";
      case BATTERY ->
          "A return that is cut short needs an estimate of the rest, and takes on that estimate's doubt. One estimate can serve every route that leads to it.";
    };
  }
}

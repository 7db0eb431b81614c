package gridsweep.bench;

import gridsweep.lesson.Lesson;
import gridsweep.lesson.challenge.Challenge;
import gridsweep.lesson.challenge.ChallengeMode;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/** Prints the code of a mode's middle and slowest puzzle at each level, among some drawn. */
public final class PuzzleTrial {
  private record TimedCode(String code, long nanos) {}

  private PuzzleTrial() {}

  /** Takes a mode, the puzzles to draw at each level, and a seed. */
  public static void main(String[] arguments) {
    ChallengeMode mode = ChallengeMode.valueOf(arguments[0].toUpperCase(Locale.ROOT));
    int count = Integer.parseInt(arguments[1]);
    Random random = new Random(Long.parseLong(arguments[2]));
    for (int level = 1; level <= Challenge.LEVELS; level++) {
      List<TimedCode> codes = ranked(mode, level, count, random);
      System.out.println(codes.get(count / 2).code() + " " + codes.get(count - 1).code());
    }
  }

  private static List<TimedCode> ranked(ChallengeMode mode, int level, int count, Random random) {
    List<Challenge> drawn =
        Stream.generate(() -> Challenge.drawn(mode, level, random)).limit(count).toList();
    // The first pass only warms the JVM.
    drawn.forEach(PuzzleTrial::time);
    return drawn.stream()
        .map(PuzzleTrial::time)
        .sorted(Comparator.comparingLong(TimedCode::nanos))
        .toList();
  }

  private static TimedCode time(Challenge challenge) {
    Lesson lesson = challenge.lesson();
    long began = System.nanoTime();
    lesson.picture();
    return new TimedCode(challenge.code(), System.nanoTime() - began);
  }
}

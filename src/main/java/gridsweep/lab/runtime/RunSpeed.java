package gridsweep.lab.runtime;

import gridsweep.command.Command;
import gridsweep.command.Numbers;
import gridsweep.command.Topic;
import gridsweep.lab.run.Run.Units;
import java.util.List;
import java.util.function.Supplier;

/** How fast an open-ended run goes: so many steps, or so many rounds, a second. */
public final class RunSpeed {
  private record SpeedLevel(double perSecond, boolean inSteps) {}

  /** Starts slowly enough to follow, and doubles every second so that it still gets there. */
  private static final SpeedLevel RISING = new SpeedLevel(3, false);

  private static final List<SpeedLevel> LEVELS =
      List.of(
          new SpeedLevel(1, true),
          new SpeedLevel(4, true),
          new SpeedLevel(15, true),
          new SpeedLevel(1, false),
          new SpeedLevel(3, false),
          new SpeedLevel(10, false),
          new SpeedLevel(30, false),
          new SpeedLevel(300, false),
          new SpeedLevel(Double.POSITIVE_INFINITY, false));
  private static final int AUTO = -1;
  private static final int FIRST_RISING = 4;

  private int level = AUTO;
  private final Pacer pacer = new Pacer();
  private long startedAt;

  /** Starts the clock, with the first step due at once. */
  public void start() {
    startedAt = System.nanoTime();
    pacer.delay(0);
  }

  public boolean inSteps() {
    return level().inSteps();
  }

  /** Returns the steps or rounds that are due by now. */
  public long due() {
    return pacer.due(perSecond());
  }

  public void spend(long done) {
    pacer.spend(done, perSecond());
  }

  public long millisUntilDue() {
    return pacer.millisUntilDue();
  }

  private SpeedLevel level() {
    return level == AUTO ? RISING : LEVELS.get(level);
  }

  private double perSecond() {
    double seconds = (System.nanoTime() - startedAt) / 1e9;
    return Math.min(1e12, level().perSecond() * (level == AUTO ? Math.pow(2, seconds) : 1));
  }

  /** Returns the command that sets the speed. */
  public Command command(Supplier<Units> units) {
    return Command.of(
            "speed 1-9|auto",
            "How fast a run goes; also faster or slower",
            arguments -> {
              int from = level == AUTO ? FIRST_RISING : level;
              if (arguments.flag("faster")) {
                level = Math.min(from + 1, LEVELS.size() - 1);
              } else if (arguments.flag("slower")) {
                level = Math.max(from - 1, 0);
              } else {
                level = arguments.flag("auto") ? AUTO : (int) arguments.whole(1, LEVELS.size()) - 1;
              }
              start();
              return describe(units.get());
            })
        .listed(Topic.RUN, "slower, faster")
        .completing(() -> List.of("auto", "faster", "slower"))
        .key("<", "slower", "")
        .key(">", "faster", "");
  }

  private String describe(Units units) {
    if (level == AUTO) {
      return "Speed: slow at first, then faster and faster.";
    }
    String rate =
        Double.isInfinite(level().perSecond())
            ? "as fast as it can"
            : Numbers.count((long) level().perSecond(), inSteps() ? units.step() : units.round())
                + " a second";
    return "Speed " + (level + 1) + " of " + LEVELS.size() + ": " + rate + ".";
  }
}

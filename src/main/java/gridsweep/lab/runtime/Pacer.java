package gridsweep.lab.runtime;

import gridsweep.command.Command;
import gridsweep.command.Numbers;
import gridsweep.command.Topic;
import gridsweep.lab.run.Run.Units;
import java.util.List;
import java.util.function.Supplier;

/** How fast an open-ended run goes: so many steps, or so many rounds, a second. */
public final class Pacer {
  private record Speed(double perSecond, boolean inSteps) {}

  /** Starts slowly enough to follow, and doubles every second so that it still gets there. */
  private static final Speed RISING = new Speed(3, false);

  private static final List<Speed> SPEEDS =
      List.of(
          new Speed(1, true),
          new Speed(4, true),
          new Speed(15, true),
          new Speed(1, false),
          new Speed(3, false),
          new Speed(10, false),
          new Speed(30, false),
          new Speed(300, false),
          new Speed(Double.POSITIVE_INFINITY, false));
  private static final int AUTO = -1;
  private static final int FIRST_RISING = 4;

  private int level = AUTO;
  private long startedAt;
  private long paidAt;
  private double credit;

  /** Starts the clock, with the first step due at once. */
  public void start() {
    startedAt = System.nanoTime();
    paidAt = startedAt;
    credit = 1;
  }

  public boolean inSteps() {
    return speed().inSteps();
  }

  /** Returns the steps or rounds that are due by now. */
  public long due() {
    long now = System.nanoTime();
    double rate = perSecond();
    // A run that cannot keep up does not pile up a debt.
    credit = Math.min(credit + rate * Math.max(1, now - paidAt) / 1e9, Math.max(1, rate / 10));
    paidAt = now;
    return (long) credit;
  }

  public void spend(long done) {
    credit -= (double) done;
  }

  public long millisUntilDue() {
    return credit >= 1 ? 0 : (long) Math.ceil(1000 * (1 - credit) / perSecond());
  }

  private Speed speed() {
    return level == AUTO ? RISING : SPEEDS.get(level);
  }

  private double perSecond() {
    double seconds = (paidAt - startedAt) / 1e9;
    return Math.min(1e12, speed().perSecond() * (level == AUTO ? Math.pow(2, seconds) : 1));
  }

  /** Returns the command that sets the speed. */
  public Command command(Supplier<Units> units) {
    return Command.of(
            "speed 1-9|auto",
            "How fast a run goes; also faster or slower",
            arguments -> {
              int from = level == AUTO ? FIRST_RISING : level;
              if (arguments.flag("faster")) {
                level = Math.min(from + 1, SPEEDS.size() - 1);
              } else if (arguments.flag("slower")) {
                level = Math.max(from - 1, 0);
              } else {
                level = arguments.flag("auto") ? AUTO : (int) arguments.whole(1, SPEEDS.size()) - 1;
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
        Double.isInfinite(speed().perSecond())
            ? "as fast as it can"
            : Numbers.count((long) speed().perSecond(), inSteps() ? units.step() : units.round())
                + " a second";
    return "Speed " + (level + 1) + " of " + SPEEDS.size() + ": " + rate + ".";
  }
}

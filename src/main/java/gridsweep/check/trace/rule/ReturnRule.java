package gridsweep.check.trace.rule;

import static gridsweep.check.trace.rule.Mismatch.operand;
import static gridsweep.check.trace.rule.Mismatch.shown;

import gridsweep.check.trace.read.TraceLine;
import gridsweep.check.trace.read.TraceLine.LoggedMove;
import gridsweep.check.trace.rule.StepSchedule.Shape;
import gridsweep.command.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Monte Carlo updates after each episode: first-visit or every-visit, averaged or with an α. */
final class ReturnRule extends UpdateRule {
  private final EpisodeVisits episode;
  private final StepSchedule schedule;

  /** How many returns each entry has had, and what an unreset return carries over. */
  private int[] counts = {};

  private double carried;
  private long episodes;

  ReturnRule(Parts parts, EpisodeVisits episode, StepSchedule schedule) {
    super(parts);
    this.episode = episode;
    this.schedule = schedule;
  }

  @Override
  public void test(TraceLine line) {
    if (replay.lines() == 0 || counts.length == 0) {
      counts = new int[line.table().length];
    }
    episodes++;
    double[] returns = returns(line.moves(), slip, gamma);
    double[] right =
        isSound() || firstWrong() != null
            ? returns
            : returns(line.moves(), UpdateSlip.NONE, replay.model().gamma());
    int wrong = episode.strayEntry();
    Mismatch first = wrong < 0 || firstWrong() != null ? null : stray(line, wrong);
    for (int[] times : episode.times()) {
      int entry = replay.entry(line.moves()[times[0]]);
      int[] counted = counted(times, slip);
      schedule.advance(counts[entry] + 1L, counts[entry] + 1L, line.stated().alpha());
      if (!reproduces(line, entry, returns, counted)) {
        wrong = entry;
        first =
            first == null && isSound() && firstWrong() == null
                ? mismatch(line, entry, right, counted)
                : first;
      } else if (!isSound() && firstWrong() == null) {
        blame(mismatchIfAny(line, entry, right, counted(times, UpdateSlip.NONE)));
      }
      counts[entry] += counted.length;
    }
    carried = returns.length > 0 ? returns[0] : carried;
    if (wrong >= 0) {
      miss();
      blame(isSound() ? first : null);
    }
  }

  /** Returns the return from each step, as a slip has it. */
  private double[] returns(LoggedMove[] moves, UpdateSlip with, double discount) {
    double[] returns = new double[moves.length];
    double g = with == UpdateSlip.RETURN_NOT_RESET ? carried : 0;
    for (int i = 0; i < moves.length; i++) {
      int t = with == UpdateSlip.FORWARD_RETURN ? i : moves.length - 1 - i;
      double later = g;
      boolean lost = with == UpdateSlip.LAST_REWARD_LOST && i == 0;
      g = with.target(lost ? 0 : moves[t].reward(), discount, g);
      returns[t] = with == UpdateSlip.OWN_REWARD_MISSED ? later : g;
    }
    if (with == UpdateSlip.WHOLE_RETURN) {
      Arrays.fill(returns, g);
    } else if (with == UpdateSlip.DISCOUNT_FROM_START) {
      Arrays.setAll(returns, t -> returns[t] * Math.pow(discount, t));
    }
    return returns;
  }

  private int[] counted(int[] times, UpdateSlip with) {
    if (times.length == 1 || with == UpdateSlip.EVERY_VISIT) {
      return times;
    }
    if (with == UpdateSlip.LAST_VISIT) {
      return new int[] {times[times.length - 1]};
    }
    return method == TraceMethod.FIRST_VISIT || with == UpdateSlip.FIRST_VISIT
        ? new int[] {times[0]}
        : times;
  }

  private boolean reproduces(TraceLine line, int entry, double[] returns, int[] times) {
    double old = replay.table()[entry];
    double given = line.table()[entry];
    double size = Math.max(Math.abs(old), episode.size());
    if (schedule.isKnown()) {
      return agree(given, updated(entry, returns, times, slip, schedule.alpha(), false), size)
          || (times.length > 1
              && agree(given, updated(entry, returns, times, slip, schedule.alpha(), true), size));
    }
    double error = precision.allowance(size);
    if (times.length > 1) {
      // Several steps of a size that is not known exactly are held to what its range allows.
      boolean narrow = schedule.highest() < 1.1 * schedule.lowest();
      for (boolean forwards : List.of(false, true)) {
        DoubleSummaryStatistics range =
            (narrow
                    ? DoubleStream.of(schedule.lowest(), schedule.alpha(), schedule.highest())
                        .map(alpha -> updated(entry, returns, times, slip, alpha, forwards))
                    : DoubleStream.concat(
                        DoubleStream.of(old), Arrays.stream(times).mapToDouble(t -> returns[t])))
                .summaryStatistics();
        if (given >= range.getMin() - error && given <= range.getMax() + error) {
          return true;
        }
      }
      return false;
    }
    boolean fits = schedule.fits(given - old, returns[times[0]] - old, error);
    if (fits) {
      schedule.learn(given - old, returns[times[0]] - old, error);
    }
    // With α 1 nothing is averaged, which is a slip of its own.
    return fits && (schedule.shape() != Shape.CONSTANT || schedule.lowest() < 0.999);
  }

  private double updated(
      int entry, double[] returns, int[] times, UpdateSlip with, double alpha, boolean forwards) {
    // A mean of no returns may be written as NaN.
    double value =
        counts[entry] == 0 && Double.isNaN(replay.table()[entry]) ? 0 : replay.table()[entry];
    for (int i = 0; i < times.length; i++) {
      double g = returns[times[forwards ? i : times.length - 1 - i]];
      double n = counts[entry] + i + (with == UpdateSlip.COUNT_FROM_ONE ? 2 : 1);
      double step = averages() ? 1 / n : alpha;
      value =
          switch (with) {
            case LATEST_RETURN -> g;
            case COUNT_OF_EPISODES -> value + (g - value) / (double) episodes;
            case ASSIGNED_SUM -> g / n;
            case SUM_OF_RETURNS -> value + g;
            case OLD_NOT_SUBTRACTED -> value + step * g;
            case ASSIGNED_STEP -> step * (g - value);
            case WRONG_SIGN -> value - step * (g - value);
            case WHOLE_NUMBERS -> (double) (long) (value + step * (g - value));
            default -> value + step * (g - value);
          };
    }
    return value;
  }

  private boolean averages() {
    return schedule.shape() == Shape.ONE_OVER_N;
  }

  private @Nullable Mismatch mismatchIfAny(
      TraceLine line, int entry, double[] returns, int[] times) {
    double size = Math.max(Math.abs(replay.table()[entry]), episode.size());
    for (boolean forwards : List.of(false, true)) {
      if (agree(
          line.table()[entry],
          updated(entry, returns, times, UpdateSlip.NONE, schedule.alpha(), forwards),
          size)) {
        return null;
      }
    }
    return mismatch(line, entry, returns, times);
  }

  private Mismatch mismatch(TraceLine line, int entry, double[] returns, int[] times) {
    double old = replay.table()[entry];
    double expected = updated(entry, returns, times, UpdateSlip.NONE, schedule.alpha(), false);
    List<String> lines = new ArrayList<>();
    Arrays.stream(times).limit(4).forEach(t -> lines.add(working(line.moves(), t, returns[t])));
    List<String> each = Arrays.stream(times).mapToObj(t -> operand(returns[t])).toList();
    String sum;
    if (averages()) {
      int n = counts[entry];
      sum =
          String.format(
              "the mean of %s = (%s×%s + %s) / %s",
              Numbers.count(n + times.length, "return"),
              n,
              operand(old),
              LoggedSweep.abridged(each, " + "),
              n + times.length);
    } else if (times.length == 1) {
      sum =
          String.format(
              "old + α×(G − old) = %s + %s×(%s − %s)",
              shown(old), shown(schedule.alpha()), each.get(0), operand(old));
    } else {
      sum =
          "a step of α "
              + shown(schedule.alpha())
              + " from "
              + shown(old)
              + " to each, the last first";
    }
    lines.add(sum + " = " + shown(expected));
    return at(line, entry, expected, lines);
  }

  private String working(LoggedMove[] moves, int visit, double g) {
    List<String> terms = new ArrayList<>();
    for (int t = visit; t < moves.length; t++) {
      if (moves[t].reward() != 0) {
        String discount =
            t == visit || replay.model().gamma() == 1
                ? ""
                : shown(replay.model().gamma()) + "^" + (t - visit) + "×";
        terms.add(discount + operand(moves[t].reward()));
      }
    }
    return "G from step "
        + visit
        + " = "
        + (terms.isEmpty() ? "" : LoggedSweep.abridged(terms, " + ") + " = ")
        + shown(g);
  }

  private Mismatch stray(TraceLine line, int entry) {
    return at(
        line,
        entry,
        replay.table()[entry],
        List.of("The episode does not visit it, so it must stay as it was."));
  }

  private Mismatch at(TraceLine line, int entry, double expected, List<String> arithmetic) {
    int action = replay.actionValues() ? entry % replay.width() : -1;
    return new Mismatch(
        line.number(),
        entry / replay.width(),
        action,
        replay.label(entry),
        line.table()[entry],
        expected,
        () -> arithmetic);
  }

  @Override
  public String manner() {
    return averages() ? "averaging the returns" : schedule.description();
  }

  @Override
  public boolean isLoose() {
    return schedule.falls();
  }
}

package gridsweep.view.chart;

import gridsweep.command.Numbers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** One direction of a chart. An end that is NaN follows the data. */
public record Axis(String label, boolean isLogarithmic, double low, double high) {
  /** Rounding errors must not add or lose a tick. */
  private static final double SLACK = 1e-6;

  public static Axis linear(String label) {
    return new Axis(label, false, Double.NaN, Double.NaN);
  }

  /** Returns an axis of powers of ten. Zero is drawn at its low end. */
  public static Axis logarithmic(String label) {
    return new Axis(label, true, Double.NaN, Double.NaN);
  }

  /** Returns this axis with fixed ends. Points beyond them are drawn at the edge. */
  public Axis between(double from, double to) {
    return new Axis(label, isLogarithmic, from, to);
  }

  /** Returns this axis with both ends known and apart. */
  Axis covering(DoubleStream data) {
    DoubleSummaryStatistics seen =
        DoubleStream.concat(data, DoubleStream.of(low, high))
            .filter(this::canShow)
            .summaryStatistics();
    double fallback = isLogarithmic ? 1 : 0;
    double from = canShow(low) ? low : seen.getCount() > 0 ? seen.getMin() : fallback;
    double to = canShow(high) ? high : seen.getCount() > 0 ? seen.getMax() : fallback;
    if (to - from > Math.abs(from) * 1e-9) {
      return between(from, to);
    }
    return isLogarithmic
        ? between(from / 10, from)
        : between(from, from + Math.max(1, Math.abs(from)));
  }

  /** Returns how far along the axis a value lies, from 0 to 1. */
  double share(double value) {
    return unboundedShare(Math.max(low, Math.min(high, value)));
  }

  /** Returns the same, but a value may lie some way beyond an end. */
  double unboundedShare(double value) {
    double share =
        isLogarithmic
            ? (Math.log(value > 0 ? value : low) - Math.log(low)) / (Math.log(high) - Math.log(low))
            : (value - low) / (high - low);
    return Math.max(-100, Math.min(100, share));
  }

  /** Returns this axis with its ends moved out to round numbers. */
  Axis widened(int ticks) {
    if (isLogarithmic) {
      return between(
          Math.pow(10, Math.floor(Math.log10(low) + SLACK)),
          Math.pow(10, Math.ceil(Math.log10(high) - SLACK)));
    }
    double step = roundUp((high - low) / ticks);
    return between(Math.floor(low / step + SLACK) * step, Math.ceil(high / step - SLACK) * step);
  }

  /** Returns about this many round values, in order. */
  List<Double> roundTicks(int wanted) {
    boolean decades = isLogarithmic && high >= 9.99 * low;
    double from = decades ? Math.log10(low) : low;
    double to = decades ? Math.log10(high) : high;
    double rough = (to - from) / (wanted + 2);
    double step = decades ? Math.ceil(rough) : roundUp(rough);
    double first = Math.ceil(from / step - SLACK);
    return IntStream.rangeClosed(0, wanted + 2)
        .mapToDouble(i -> (first + i) * step)
        .filter(tick -> tick <= to + SLACK * step)
        .mapToObj(tick -> decades ? Math.pow(10, tick) : tick)
        .toList();
  }

  /** Returns which of a number of evenly spaced places, from 0, is nearest to a value. */
  int place(double value, int places) {
    return (int) Math.round(share(value) * (places - 1));
  }

  /** Returns values worth a label, the most wanted first: both ends, then round ones between. */
  List<Double> ticks(int wanted) {
    List<Double> ticks = new ArrayList<>(List.of(high, low));
    double from = isLogarithmic ? Math.log10(low) : low;
    double to = isLogarithmic ? Math.log10(high) : high;
    double rough = (to - from) / Math.max(1, wanted);
    double step = isLogarithmic ? Math.ceil(rough) : roundUp(rough);
    for (int i = 0; i <= wanted; i++) {
      double tick = (Math.ceil(from / step) + i) * step;
      if (tick > from && tick < to) {
        ticks.add(isLogarithmic ? Math.pow(10, tick) : tick);
      }
    }
    return ticks;
  }

  /** Returns the shortest text that tells a value from its neighbours on this axis. */
  String text(double value) {
    if (value == 0 || !Double.isFinite(value)) {
      return Numbers.brief(value);
    }
    double spread = isLogarithmic ? 1 : Math.max(1, Math.abs(value) / (high - low));
    int digits = (isLogarithmic && value < 1 ? 2 : 3) + (int) Math.log10(spread);
    BigDecimal rounded = new BigDecimal(value).round(new MathContext(digits)).stripTrailingZeros();
    int exponent = rounded.precision() - rounded.scale() - 1;
    if (exponent < -3 || exponent > 11) {
      return rounded.movePointLeft(exponent).toPlainString() + "e" + exponent;
    }
    int thousands = exponent < 3 ? 0 : exponent / 3;
    return rounded.movePointLeft(3 * thousands).toPlainString()
        + List.of("", "k", "M", "G").get(thousands);
  }

  private boolean canShow(double value) {
    return Double.isFinite(value) && (value > 0 || !isLogarithmic);
  }

  /** Returns the next of 1, 2, 5, 10, 20 and so on. */
  static double roundUp(double step) {
    double power = Math.pow(10, Math.floor(Math.log10(step)));
    double leading = step / power;
    return power * (leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10);
  }
}

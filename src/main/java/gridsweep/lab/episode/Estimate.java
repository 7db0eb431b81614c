package gridsweep.lab.episode;

import gridsweep.command.Numbers;
import gridsweep.lab.run.Inspection;
import gridsweep.solver.Model;
import gridsweep.solver.mc.returns.ReturnTable;

/**
 * A state's mean return, put into words beside its exact value.
 *
 * @param foggy whether to withhold the interval, which rests on the world's range of rewards
 */
public record Estimate(ReturnTable table, int state, boolean foggy) {
  /** In less room than this, a note would take the place of the value itself. */
  public static final int NARROWEST_NOTE = 5;

  public Estimate(ReturnTable table, int state) {
    this(table, state, false);
  }

  public double mean() {
    return table.mean(state);
  }

  /** Returns the width of the 95% interval, or NaN if there is none. */
  public double width() {
    return foggy ? Double.NaN : table.high(state) - table.low(state);
  }

  /** Returns the most that fits under a cell's value of the count and the interval's reach. */
  public String note(int width) {
    long visits = table.visits(state);
    if (visits == 0 || width < NARROWEST_NOTE) {
      return "";
    }
    String count = (visits < 10_000 ? Long.toString(visits) : visits / 1000 + "k") + "×";

    double reach = Math.max(table.high(state) - mean(), mean() - table.low(state));
    if (Double.isNaN(width())) {
      return count;
    }
    String margin = "±" + Numbers.fit(reach, reach < 0.1 || reach >= 999 ? 4 : 3);
    return count.length() + margin.length() < width
        ? count + " " + margin
        : visits < 10 ? count : margin;
  }

  /** Returns the mean, its interval and the line about exact values, over a histogram. */
  public Inspection inspection(Model model, double exact, String comparison) {
    String name = model.stateName(state);
    if (model.terminal(state)) {
      return Inspection.terminal(name);
    }
    long visits = table.visits(state);
    if (visits == 0) {
      return Inspection.remark(
          name + ": no return yet",
          ("No estimate until an episode that came by here is over.\n" + comparison).strip());
    }
    String interval =
        Double.isNaN(width())
            ? "no interval"
                + (foggy ? " in fog" : Double.isInfinite(table.cutError(state)) ? ": cut" : " yet")
            : "95%: "
                + Numbers.fit(table.low(state), 6)
                + " to "
                + Numbers.fit(table.high(state), 6);
    String text = "mean " + Numbers.fit(mean(), 6) + "  " + interval + "\n" + comparison;
    Inspection words =
        Inspection.remark(name + ": " + Numbers.count(visits, "return"), text.strip());
    return table
        .histogram(state)
        .map(returns -> words.with(new Inspection.Spread(returns, mean(), exact)))
        .orElse(words);
  }

  /** Returns the exact value, and whether the interval holds it; nothing if it is unknown. */
  public String comparedWith(double exact) {
    if (Double.isNaN(exact)) {
      return "";
    }
    double rounding = 1e-8 * Math.max(1, Math.abs(exact));
    boolean inside = table.low(state) - rounding <= exact && exact <= table.high(state) + rounding;
    String verdict =
        Double.isNaN(width()) ? "" : inside ? "  inside the interval" : "  outside the interval";
    return "exact " + Numbers.fit(exact, 6) + verdict;
  }
}

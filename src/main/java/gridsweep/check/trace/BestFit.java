package gridsweep.check.trace;

import gridsweep.check.trace.TraceVerdict.Cause;
import gridsweep.check.trace.rule.Candidates;
import gridsweep.check.trace.rule.Mismatch;
import gridsweep.check.trace.rule.TraceMethod;
import gridsweep.check.trace.rule.UpdateRule;
import gridsweep.check.trace.rule.UpdateSlip;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The best account of a trace: a sound rule, or else the slips that reproduce all of it.
 *
 * @param sound the sound rule that fits best
 * @param rule the rule that is reported, which is that one unless a slip fits
 */
record BestFit(
    UpdateRule sound, UpdateRule rule, @Nullable Mismatch firstWrong, List<Cause> causes) {
  /** A loose rule can absorb a stray wrong line, so it must save more lines than this. */
  private static final double LOOSE_PENALTY = 2.5;

  static BestFit of(Candidates candidates) {
    double penalty = candidates.isConclusive() ? LOOSE_PENALTY : 0.5;
    // A step size may fall for a few updates and then stay, so an early miss is no stray line.
    UpdateRule sound =
        Collections.min(
            candidates.rules().stream().filter(rule -> rule.slip() == UpdateSlip.NONE).toList(),
            Comparator.<UpdateRule>comparingDouble(
                    rule ->
                        rule.isLoose()
                            ? 2 * rule.misses() + penalty
                            : rule.misses()
                                + (candidates.isEarly(firstLine(rule)) ? penalty - 0.5 : 0))
                .thenComparingLong(rule -> -firstLine(rule))
                .thenComparingInt(UpdateRule::wrongEntries));
    boolean right = sound.misses() == 0;
    List<UpdateRule> slips = slips(candidates, false);
    if (slips.isEmpty() && !right && sound.misses() > penalty) {
      slips = slips(candidates, true);
    }
    UpdateRule rule = sound;
    // An exact slip outweighs a sound rule that fits only by being loose.
    if (!slips.isEmpty() && (!right || sound.isLoose())) {
      rule =
          Collections.max(
              slips,
              Comparator.comparing(
                      (UpdateRule each) -> each.method() == TraceMethod.POLICY_ITERATION)
                  .thenComparingLong(BestFit::firstLine));
    }
    Mismatch wrong = rule.firstWrong();
    Mismatch impossible = candidates.moves().impossible();
    if (impossible != null && (wrong == null || impossible.line() <= wrong.line())) {
      return new BestFit(sound, sound, impossible, List.of());
    }
    Map<String, Cause> causes = new LinkedHashMap<>();
    for (UpdateRule other : candidates.rules()) {
      boolean named =
          other.firstWrong() == null || (slips.contains(other) && other.method() == rule.method());
      if (wrong != null && other.slip() != UpdateSlip.NONE && named && other.explains(wrong)) {
        causes.putIfAbsent(
            other.slipDescription(), new Cause(other.slip(), other.slipDescription()));
      }
    }
    return new BestFit(sound, rule, wrong, List.copyOf(causes.values()));
  }

  private static List<UpdateRule> slips(Candidates candidates, boolean loose) {
    return candidates.rules().stream()
        .filter(rule -> rule.slip() != UpdateSlip.NONE && rule.firstWrong() != null)
        .filter(rule -> rule.isLoose() == loose)
        .toList();
  }

  private static long firstLine(UpdateRule rule) {
    Mismatch wrong = rule.firstWrong();
    return wrong == null ? Long.MAX_VALUE : wrong.line();
  }
}

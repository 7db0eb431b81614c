package gridsweep.check.trace;

import gridsweep.check.trace.read.TraceLine.LineKind;
import gridsweep.check.trace.read.TraceLine.Stated;
import gridsweep.check.trace.read.TraceNames;
import gridsweep.check.trace.read.TraceReader;
import gridsweep.check.trace.rule.TraceMethod;
import gridsweep.command.Numbers;
import gridsweep.io.BadInputException;
import gridsweep.io.Documents;
import gridsweep.solver.Policy;
import gridsweep.world.World;
import gridsweep.world.answer.ActionNotation;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Checks the trace of a learner's program. Each line is recomputed from their own line before.
 *
 * @param method the method that was meant, or null for the one that fits best
 * @param alpha the step size, or null to work it out
 * @param policy the policy to evaluate, or null for the logged or the random one
 * @param actions the action that each number stands for, or empty for the usual orders
 */
public record TraceCheck(
    World world,
    @Nullable String method,
    @Nullable Double alpha,
    @Nullable Policy policy,
    List<String> actions) {
  private static final Pattern FIRST_LINES =
      Pattern.compile("\\s*\\{[^\\n]*\"(values?|q)\"\\s*:[^\\n]*}\\s*\\n\\s*\\{\\s*\"");

  public TraceCheck {
    ActionNotation.requireValid(world.model(), actions);
    if (method != null) {
      TraceMethod.named(method);
    }
    if (alpha != null && !(alpha > 0 && alpha <= 1)) {
      throw new BadInputException(
          "alpha must be above 0 and at most 1, not " + Numbers.brief(alpha));
    }
  }

  /** Tells a trace by its file's name. */
  public static boolean isTraceName(String name) {
    return name.toLowerCase(Locale.ROOT).matches(".*\\.(jsonl|ndjson)");
  }

  /** Tells a trace of at least two lines by how its text begins. */
  public static boolean isTraceText(String text) {
    return FIRST_LINES.matcher(text).lookingAt();
  }

  /** Checks a whole file. If Gymnasium's own numbering fits it better, that is taken. */
  public TraceVerdict of(Documents documents, String name) {
    TraceNames names = new TraceNames(world, actions);
    TraceVerdict verdict = of(documents, name, names);
    if (verdict.right() || (verdict.kind() != LineKind.SWEEP && !verdict.hasImpossibleMove())) {
      return verdict;
    }
    for (TraceNames other : names.alternatives()) {
      try {
        TraceVerdict again = of(documents, name, other);
        if (again.right()
            || (verdict.causes().isEmpty() && !again.causes().isEmpty())
            || 4 * again.wrongLines() < verdict.wrongLines()) {
          return again.withNote(other.description());
        }
      } catch (BadInputException otherNumbers) {
        // The first reading stands.
      }
    }
    return verdict;
  }

  /** Opens a file, to check it a line at a time. */
  public TraceRun open(Documents documents, String name, TraceNames names) {
    return new TraceRun(reader(documents, name, names), names, policy);
  }

  /** Opens a file only to read it. */
  public TraceReader reader(Documents documents, String name, TraceNames names) {
    Stated given = new Stated(method, alpha == null ? Double.NaN : alpha, Double.NaN);
    return new TraceReader(documents, name, names, given);
  }

  private TraceVerdict of(Documents documents, String name, TraceNames names) {
    try (TraceRun run = open(documents, name, names)) {
      while (run.advance() != null) {
        // Each line is checked as it is read.
      }
      return run.verdict()
          .orElseThrow(() -> new BadInputException(name + ": it has no whole line to check yet"));
    }
  }
}

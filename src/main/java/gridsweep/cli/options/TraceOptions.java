package gridsweep.cli.options;

import gridsweep.check.trace.TraceCheck;
import gridsweep.command.Arguments;
import gridsweep.solver.Policy;
import gridsweep.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what a trace should show. */
public final class TraceOptions {
  @Option(
      names = "--method",
      paramLabel = "METHOD",
      order = 6,
      description = "The method that a trace should follow. Default: the one that fits best.")
  private @Nullable String method;

  @Option(
      names = "--alpha",
      paramLabel = "A",
      order = 7,
      description = "The step size that a trace should use. Default: tell from its numbers.")
  private @Nullable Double alpha;

  public boolean given() {
    return method != null || alpha != null;
  }

  /** Returns the options as the lab's {@code watch} takes them. */
  public String words() {
    return (method == null ? "" : " --method " + Arguments.quote(method))
        + (alpha == null ? "" : " --alpha " + alpha);
  }

  public TraceCheck check(World world, @Nullable Policy policy, List<String> actions) {
    return new TraceCheck(world, method, alpha, policy, actions);
  }
}

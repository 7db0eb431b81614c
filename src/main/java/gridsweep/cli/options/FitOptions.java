package gridsweep.cli.options;

import gridsweep.io.BadInputException;
import gridsweep.lab.methods.FeatureKind;
import gridsweep.solver.Model;
import gridsweep.solver.dp.Features;
import gridsweep.solver.dp.FittedIteration;
import gridsweep.solver.dp.Options;
import gridsweep.solver.dp.Solution;
import gridsweep.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of fitted value iteration. */
public final class FitOptions {
  @Option(
      names = "--features",
      paramLabel = "KIND",
      order = 20,
      converter = FeatureKinds.class,
      completionCandidates = FeatureKinds.class,
      description =
          "For fitted: ${COMPLETION-CANDIDATES}. Default: one for each state, which is exact.")
  private @Nullable FeatureKind kind;

  @Option(
      names = "--degree",
      paramLabel = "N",
      order = 21,
      description = "The polynomial's degree (default: 2), or the tiles on each side (4).")
  private @Nullable Integer degree;

  @Option(
      names = "--samples",
      paramLabel = "N",
      order = 22,
      description = "The states sampled for each fit of features. Default: all, up to 2,000.")
  private @Nullable Integer samples;

  public boolean given() {
    return kind != null || degree != null || samples != null;
  }

  public Solution solve(World world, long seed, Options options) {
    Model model = world.model();
    if (kind == null) {
      throw new BadInputException("--degree and --samples need --features");
    }

    try {
      Features features = kind.of(world, degree == null ? kind.defaultSize() : degree);
      int sampled =
          samples == null ? Math.min(2000, Math.max(1, model.nonTerminalStates())) : samples;
      return FittedIteration.solve(model, features, sampled, seed, options);
    } catch (IllegalArgumentException outOfRange) {
      throw new BadInputException(String.valueOf(outOfRange.getMessage()), outOfRange);
    }
  }

  static final class FeatureKinds extends EnumOption<FeatureKind> {
    FeatureKinds() {
      super(List.of(FeatureKind.values()));
    }
  }
}

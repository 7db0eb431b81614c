package gridsweep.cli.options;

import gridsweep.io.BadInputException;
import gridsweep.lab.methods.FittedRun;
import gridsweep.solver.Model;
import gridsweep.solver.dp.Features;
import gridsweep.solver.dp.FittedValueIteration;
import gridsweep.solver.dp.Options;
import gridsweep.solver.dp.Solution;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of fitted value iteration. */
public final class FitOptions {
  @Option(
      names = "--features",
      paramLabel = "KIND",
      order = 20,
      converter = Kinds.class,
      completionCandidates = Kinds.class,
      description =
          "For fitted: ${COMPLETION-CANDIDATES}. Default: one for each state, which is exact.")
  private @Nullable Kind kind;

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

  enum Kind {
    COORDINATES,
    POLYNOMIAL,
    TILES
  }

  public boolean given() {
    return kind != null || degree != null || samples != null;
  }

  public Solution solve(World world, long seed, Options options) {
    Model model = world.model();
    if (kind == null) {
      if (given()) {
        throw new BadInputException("--degree and --samples need --features");
      }
      return FittedValueIteration.solve(model, options);
    }
    Board board = world.board();
    IntFunction<double[]> place =
        s -> new double[] {board.layerOf(s), board.rowOf(s), board.columnOf(s)};
    int size =
        degree != null
            ? degree
            : kind == Kind.TILES ? FittedRun.USUAL_TILES : FittedRun.USUAL_DEGREE;
    try {
      Features features =
          switch (kind) {
            case COORDINATES -> Features.coordinates(model, place);
            case POLYNOMIAL -> Features.polynomial(model, place, size);
            case TILES -> Features.tiles(model, place, size);
          };
      int sampled =
          samples == null ? Math.min(2000, Math.max(1, model.nonTerminalStates())) : samples;
      return FittedValueIteration.solve(model, features, sampled, seed, options);
    } catch (IllegalArgumentException outOfRange) {
      throw new BadInputException(String.valueOf(outOfRange.getMessage()), outOfRange);
    }
  }

  static final class Kinds extends EnumOption<Kind> {
    Kinds() {
      super(List.of(Kind.values()));
    }
  }
}

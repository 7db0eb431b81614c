package gridsweep.solver;

import java.util.stream.Stream;

/** Estimates the memory that models take. */
public final class ModelMemory {
  private ModelMemory() {}

  /** Models that differ only in their discount or their starts share tables, which count once. */
  public static long bytes(Stream<Model> models) {
    return models.map(model -> model.tables).distinct().mapToLong(ModelMemory::bytes).sum();
  }

  private static long bytes(TransitionTables tables) {
    FlatRows rows = tables.flatRows;
    return (rows == null ? 0 : rows.bytes())
        + 12L * tables.shape.length
        + 4L * tables.successor.length
        + 20L * tables.row.length
        + 12L * tables.probability.length
        + 8L * (tables.reward.length + tables.stencil.length);
  }
}

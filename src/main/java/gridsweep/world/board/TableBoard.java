package gridsweep.world.board;

import java.util.List;
import java.util.stream.IntStream;

/** States as the entries of labelled tables, with the first row at the bottom, as on a graph. */
public record TableBoard(List<String> layerNames, Dimension up, Dimension across) implements Board {
  /** What an axis counts, and the label of each step along it. */
  public record Dimension(String name, List<String> labels) {
    public static Dimension counting(String name, int first, int last) {
      return new Dimension(
          name, IntStream.rangeClosed(first, last).mapToObj(Integer::toString).toList());
    }
  }

  @Override
  public int layers() {
    return layerNames.size();
  }

  @Override
  public int rows() {
    return up.labels.size();
  }

  @Override
  public int columns() {
    return across.labels.size();
  }

  @Override
  public int cells() {
    return layers() * rows() * columns();
  }

  @Override
  public int stateAt(int layer, int row, int column) {
    return contains(layer, row, column) ? (layer * rows() + flipped(row)) * columns() + column : -1;
  }

  @Override
  public int layerOf(int state) {
    return state / columns() / rows();
  }

  @Override
  public int rowOf(int state) {
    return flipped(state / columns() % rows());
  }

  @Override
  public int columnOf(int state) {
    return state % columns();
  }

  @Override
  public Terrain terrain(int layer, int row, int column) {
    return contains(layer, row, column) ? Terrain.FLOOR : Terrain.VOID;
  }

  @Override
  public String layerName(int layer) {
    return layerNames.get(layer);
  }

  @Override
  public String rowLabel(int row) {
    return up.labels.get(flipped(row));
  }

  @Override
  public String columnLabel(int column) {
    return across.labels.get(column);
  }

  @Override
  public String rowAxis() {
    return up.name;
  }

  @Override
  public String columnAxis() {
    return across.name;
  }

  private int flipped(int row) {
    return rows() - 1 - row;
  }
}

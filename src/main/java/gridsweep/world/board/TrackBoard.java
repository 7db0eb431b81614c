package gridsweep.world.board;

import java.util.Arrays;
import java.util.List;

/** A racetrack's states: a layer for each velocity, all drawn in one picture of the track. */
public final class TrackBoard implements Board {
  /** Each part of a velocity is below this. */
  public static final int SPEEDS = 5;

  /** A place on the track, with the cells moved upwards and to the right in each step. */
  public record Car(int row, int column, int up, int right) {}

  private final List<String> map;
  private final List<Car> cars;
  private final int[] states;

  /** Takes a map of {@code . S G #}, and the car of each state. */
  public TrackBoard(List<String> map, List<Car> cars) {
    this.map = map;
    this.cars = cars;
    states = new int[layers() * rows() * columns()];
    Arrays.fill(states, -1);
    for (int state = 0; state < cars.size(); state++) {
      states[(layerOf(state) * rows() + rowOf(state)) * columns() + columnOf(state)] = state;
    }
  }

  public Car car(int state) {
    return cars.get(state);
  }

  @Override
  public int layers() {
    return SPEEDS * SPEEDS;
  }

  @Override
  public int panes() {
    return 1;
  }

  @Override
  public int rows() {
    return map.size();
  }

  @Override
  public int columns() {
    return map.get(0).length();
  }

  @Override
  public int cells() {
    return cars.size();
  }

  @Override
  public int stateAt(int layer, int row, int column) {
    return contains(layer, row, column) ? states[(layer * rows() + row) * columns() + column] : -1;
  }

  @Override
  public int layerOf(int state) {
    return car(state).up() * SPEEDS + car(state).right();
  }

  @Override
  public int rowOf(int state) {
    return car(state).row();
  }

  @Override
  public int columnOf(int state) {
    return car(state).column();
  }

  @Override
  public Terrain terrain(int layer, int row, int column) {
    return switch (contains(layer, row, column) ? map.get(row).charAt(column) : ' ') {
      case '#' -> Terrain.WALL;
      case 'G' -> Terrain.GOAL;
      case 'S' -> Terrain.START;
      default -> stateAt(layer, row, column) < 0 ? Terrain.VOID : Terrain.FLOOR;
    };
  }

  @Override
  public boolean needsLabels() {
    return false;
  }

  @Override
  public String layerName(int layer) {
    return "speed ↑" + layer / SPEEDS + " →" + layer % SPEEDS;
  }
}

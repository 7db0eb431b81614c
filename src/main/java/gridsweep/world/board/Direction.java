package gridsweep.world.board;

import java.util.List;
import java.util.Optional;

/** The moves on a map, in the order of their action numbers. */
public enum Direction {
  UP("up", "↑", -1, 0),
  RIGHT("right", "→", 0, 1),
  DOWN("down", "↓", 1, 0),
  LEFT("left", "←", 0, -1),
  UP_RIGHT("up-right", "↗", -1, 1),
  DOWN_RIGHT("down-right", "↘", 1, 1),
  DOWN_LEFT("down-left", "↙", 1, -1),
  UP_LEFT("up-left", "↖", -1, -1);

  /** The four that the arrow keys stand for. */
  public static final List<Direction> STRAIGHT = List.of(UP, LEFT, DOWN, RIGHT);

  private final String label;
  private final String arrow;
  private final int rowStep;
  private final int columnStep;

  Direction(String label, String arrow, int rowStep, int columnStep) {
    this.label = label;
    this.arrow = arrow;
    this.rowStep = rowStep;
    this.columnStep = columnStep;
  }

  /** The direction of the action with this name, if it is a move. */
  public static Optional<Direction> named(String actionName) {
    for (Direction direction : values()) {
      if (direction.label.equals(actionName)) {
        return Optional.of(direction);
      }
    }
    return Optional.empty();
  }

  public String label() {
    return label;
  }

  public String arrow() {
    return arrow;
  }

  public int rowStep() {
    return rowStep;
  }

  public int columnStep() {
    return columnStep;
  }

  /** A quarter turn clockwise. */
  public Direction turnedRight() {
    return switch (this) {
      case UP -> RIGHT;
      case RIGHT -> DOWN;
      case DOWN -> LEFT;
      case LEFT -> UP;
      case UP_RIGHT -> DOWN_RIGHT;
      case DOWN_RIGHT -> DOWN_LEFT;
      case DOWN_LEFT -> UP_LEFT;
      case UP_LEFT -> UP_RIGHT;
    };
  }
}

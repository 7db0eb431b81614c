package gridsweep.world.grid;

import gridsweep.io.BadInputException;
import gridsweep.world.board.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * What a character of a map means. An absent reward is null.
 *
 * @param exit the reward of the cell's only action, which ends the episode
 * @param enter the reward for arriving from another cell
 * @param leave the reward for any move from the cell
 * @param jump the characters of the cells on which every action lands, or ""
 * @param send the characters of the cells to which an arrival is sent, or ""
 */
public record Tile(
    boolean wall,
    boolean start,
    boolean terminal,
    @Nullable Double exit,
    @Nullable Double enter,
    @Nullable Double leave,
    String jump,
    String send) {
  public static final Tile FLOOR = new Tile(false, false, false, null, null, null, "", "");
  public static final Tile WALL = new Tile(true, false, false, null, null, null, "", "");
  public static final Tile START = new Tile(false, true, false, null, null, null, "", "");
  public static final Tile HOLE = new Tile(false, false, true, null, null, null, "", "");
  public static final Tile GOAL = HOLE.withEnter(1);

  /** Refuses keys that contradict one another. */
  public Tile {
    boolean hasExit = exit != null;
    boolean pays = enter != null || leave != null;
    if (wall && (start || terminal || hasExit || pays || !jump.isEmpty() || !send.isEmpty())) {
      throw new BadInputException("a wall is not a state, so it takes no other key");
    }
    if (terminal && (start || hasExit || !jump.isEmpty() || !send.isEmpty())) {
      throw new BadInputException(
          "a terminal ends the episode on arrival, so it takes no start, exit, jump or send");
    }
    if (hasExit && !jump.isEmpty()) {
      throw new BadInputException("the only action of an exit is to exit, so it takes no jump");
    }
  }

  /** A cell whose only action pays a reward and ends the episode. */
  public static Tile exit(double reward) {
    return new Tile(false, false, false, reward, null, null, "", "");
  }

  public Tile withEnter(double reward) {
    return new Tile(wall, start, terminal, exit, reward, leave, jump, send);
  }

  /** The terrain of this tile; the letters G and H mark goals and holes whatever they pay. */
  Terrain terrain(int symbol) {
    double reward = (enter == null ? 0 : enter) + (leave == null ? 0 : leave);
    if (wall) {
      return Terrain.WALL;
    } else if (terminal && (symbol == 'G' || symbol == 'H')) {
      return symbol == 'G' ? Terrain.GOAL : Terrain.HOLE;
    } else if (terminal) {
      return bySign(reward, Terrain.HOLE, Terrain.END, Terrain.GOAL);
    } else if (!send.isEmpty()) {
      return Terrain.CLIFF;
    } else if (exit != null) {
      return Terrain.EXIT;
    } else if (!jump.isEmpty()) {
      return Terrain.JUMP;
    }
    return start ? Terrain.START : bySign(reward, Terrain.HAZARD, Terrain.FLOOR, Terrain.PRIZE);
  }

  private static Terrain bySign(double reward, Terrain loss, Terrain nothing, Terrain gain) {
    return reward < 0 ? loss : reward > 0 ? gain : nothing;
  }
}

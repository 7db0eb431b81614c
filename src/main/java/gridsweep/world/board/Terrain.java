package gridsweep.world.board;

/** What a cell of a board is, as far as drawing it goes. */
public enum Terrain {
  FLOOR,
  WALL,
  START,
  GOAL,
  HOLE,
  /** A terminal that is neither a goal nor a hole. */
  END,
  /** A cell whose only action ends the episode. */
  EXIT,
  /** A cell that sends the agent elsewhere on arrival, so that no one ever stands on it. */
  CLIFF,
  JUMP,
  PRIZE,
  HAZARD,
  /** Neither a state nor a wall. */
  VOID
}

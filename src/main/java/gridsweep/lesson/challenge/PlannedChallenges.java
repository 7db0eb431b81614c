package gridsweep.lesson.challenge;

import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * The words of the Lure, Detour and Prospect challenges, whose tasks generate their own puzzles.
 */
final class PlannedChallenges {
  private static final int SEEDS = 1_000_000_000;

  private static final String LURE =
      """
      idea = "An optimal agent does what the rewards pay for, not what you meant. A reward that can be collected again is a reward for going round in circles."
      equation = "v(s) = max over moves of [ r + γ·v(s') ]"
      [[stage]]
      task = "lure"
      world = "lure-%s-%s"
      text = "%s"
      praise = "%s"
      """;

  /** What is said before a level is played, and after it is won. */
  private record LevelText(String task, String praise) {}

  private static final String ONLY_VALUES =
      "An agent never knows what you want. It only follows the values.";
  private static final String TWO_WAYS =
      "The same rewards, and two best ways. At γ 0.7, a prize six moves off counts less than a third as much as at 0.9.";

  private static final List<LevelText> LURE_TEXTS =
      List.of(
          new LevelText(
              "The agent @ takes the way that pays best, and cares nothing for the key k. Change its mind with tolls, on plain floor. Trying is free.",
              ONLY_VALUES),
          new LevelText(
              "Tempt the agent @ past the key k with coins. A coin pays each time it is entered, so beware of greed. Trying is free.",
              ONLY_VALUES),
          new LevelText(
              "Steer the greedy agent @ past the key k. A coin pays each time it is entered, and a toll costs. Trying is free.",
              ONLY_VALUES),
          new LevelText(
              "Steer the agent @ past the key k, and keep it off the flowers x. A coin pays each time it is entered.",
              ONLY_VALUES),
          new LevelText(
              "Two agents share your tokens. The hasty one hardly sees what is far away. A coin pays on each entry. Send them to different doors.",
              TWO_WAYS),
          new LevelText(
              "Now there are two keys, k and m, in either order. A coin pays each time it is entered.",
              ONLY_VALUES),
          new LevelText(
              "Ice: one move in five slips aside, so the agent shuns even the cells next to a toll. Its route without slips counts. Mind the flowers x.",
              ONLY_VALUES),
          new LevelText(
              "After a move from a column marked ↑, the wind pushes the agent one cell up. It pays only where it lands.",
              ONLY_VALUES),
          new LevelText(
              "Two agents share your tokens, and the patient one must fetch the key. What turns one may turn the other.",
              TWO_WAYS));

  private static final String DETOUR =
      """
      idea = "After a change, most of a table can stay wrong. Only the values that the agent compares, before it gets there, need mending: planning is about where and when."
      equation = "v(s) ← max over moves of [ r + v(s') ]"
      [[stage]]
      task = "detour"
      world = "detour-%s-%s"
      text = "The agent @ trusts its old table, and will go where the ∘ are. Back up stale cells (!), so that it reaches the goal in time. A turn may pass with no backup. %s"
      praise = "%s"
      """;

  private static final List<LevelText> DETOUR_TEXTS =
      List.of(
          new LevelText(
              "A backup sets a cell to its best neighbour, less 1. It can come too early.",
              "The rest of the table may be wrong, and it does not matter."),
          new LevelText(
              "A backup sets a cell to its best neighbour, less 1.",
              "Bad news travels one cell with each backup, and only as far as you carry it."),
          new LevelText(
              "You have just one backup a turn.",
              "A value needs to be right only by the time that the agent looks at it."),
          new LevelText(
              "Another bridge will fall later.",
              "A backup knows only today's map. What you know of tomorrow tells you where to spend it."),
          new LevelText(
              "The old goal still looks perfect.",
              "Old values keep pointing at a goal that has gone, until backups wear them down."),
          new LevelText(
              "A step into water (~) costs $6, not 1.",
              "A new price spreads through the table just as a new wall does."),
          new LevelText(
              "An opened cell starts at 0.",
              "A value that is too good draws the agent, whether it is true or not."),
          new LevelText(
              "After a move from a ↑ column it is blown a cell up, if there is room. It never walks into a wall.",
              "A backup reads the cell where a move ends, which need not be the one next door."),
          new LevelText(
              "A step into water (~) costs $6.",
              "Three changes, and the table was never all right. It was right where it counted."));

  private static final String PROSPECT =
      """
      idea = "Samples are worth most where the answer is in doubt. A route that is clearly behind needs no more of them, however little you know about it."
      equation = "true mean ≈ mean of n digs ± 2σ/√n"
      [[stage]]
      task = "prospect"
      world = "prospect-%s-%s"
      text = "Each row is a route, which pays the sum of its gold mines. One dig in each mine has told its mean only within the ±. Send scouts to dig more, until one route's bar is clear of all the others. %s"
      """;

  private static final List<String> PROSPECT_TEXTS =
      List.of(
          "",
          "",
          "The leader may be a fluke.",
          "The leader may be a fluke.",
          "The mine with the huge ± sometimes caves in.",
          "The mine with the huge ± sometimes caves in.",
          "Paths are short.",
          "Paths are short.",
          "The mine with the huge ± sometimes caves in.");

  private PlannedChallenges() {}

  static Optional<String> prospect(int level, Random random) {
    return Optional.of(
        PROSPECT.formatted(level, random.nextInt(SEEDS), PROSPECT_TEXTS.get(level - 1)));
  }

  static Optional<String> lure(int level, Random random) {
    LevelText text = LURE_TEXTS.get(level - 1);
    return Optional.of(LURE.formatted(level, random.nextInt(SEEDS), text.task, text.praise));
  }

  static Optional<String> detour(int level, Random random) {
    LevelText text = DETOUR_TEXTS.get(level - 1);
    return Optional.of(DETOUR.formatted(level, random.nextInt(SEEDS), text.task, text.praise));
  }
}

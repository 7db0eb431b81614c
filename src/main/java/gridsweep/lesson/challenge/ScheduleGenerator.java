package gridsweep.lesson.challenge;

import gridsweep.lesson.generation.RandomMap;
import gridsweep.solver.Model;
import gridsweep.solver.dp.Solution;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Generates a maze in which a few cells must get their true values, by shortest ways that share
 * cells.
 */
final class ScheduleGenerator {
  private static final int FIRST_LEVEL_WITH_TWO_GOALS = 7;
  private static final int TRIES_A_MAP = 12;

  private static final String LESSON =
      """
      idea = "A backup helps only once the cell that it reads is right, so good schedules work outwards from the goal. A value that serves two ways is computed once: that is the saving in dynamic programming."
      equation = "v(s) ← max over moves of [ r + γ·v(s') ]"
      [levels.maze]
      LEVEL
      [[stage]]
      task = "schedule"
      world = "maze"
      text = "Give each ? its true value in the fewest backups. A backup takes 0.9 of the best neighbour, or 1 next to a goal. Only a shortest way brings the true value; let the ways share cells."
      let.targets = "[TARGETS]"
      mark = "[s for s in targets if v(s) < vstar(s)]"
      gauge = "backups {backups}, par {par} · {count([s for s in targets if v(s) < vstar(s)])} to go"
      goal = "count([s for s in targets if v(s) < vstar(s)]) == 0"
      ends = "backups >= 2 * par"
      cost = "backups"
      hints = ["One best plan backs up these cells first, given as row,column from 0: OPENING."]
      solution = "PLAN"
      mistakes = [{ say = "{backups} backups is twice par. Begin next to the goal and work outwards; a cell that is reached by a detour gets too little." }]
      praise = "One sweep would have taken {count(states)} backups, and not been enough."
      """;

  private ScheduleGenerator() {}

  static Optional<String> generate(int level, Random random) {
    int rows = 4 + level / 2;
    int columns = Math.min(RandomMap.WIDEST, 5 + (level + 1) / 2);
    RandomMap map = new RandomMap(rows, columns, ".", random);
    map.scatter(level < FIRST_LEVEL_WITH_TWO_GOALS ? 1 : 2, 'G', '.');
    map.scatter(rows * columns / 7, '#', '.');
    String text = map.level("gamma = 0.9\n");
    World world = RandomMap.world(text);
    Model model = world.model();
    Solution best = RandomMap.solve(model);
    if (RandomMap.open(model).stream().anyMatch(state -> best.value(state) < 0.01)) {
      return Optional.empty();
    }
    ShortestPathGraph graph = new ShortestPathGraph(model, best);
    List<Integer> far =
        RandomMap.open(model).stream().filter(state -> graph.distance(state) >= 3).toList();
    int wanted = 2 + (level + 1) * 5 / 9;
    for (int tries = 0; tries < TRIES_A_MAP && far.size() >= 2 * wanted; tries++) {
      List<Integer> left = new ArrayList<>(far);
      List<Integer> targets = new ArrayList<>();
      while (targets.size() < wanted && !left.isEmpty()) {
        int target = left.get(random.nextInt(left.size()));
        targets.add(target);
        left.removeIf(state -> RandomMap.distance(world.board(), state, target) < 2);
      }
      List<Integer> plan = graph.fewestBackups(targets);
      if (targets.size() == wanted
          && plan.size() >= 6 + 2 * level
          && plan.size() + 1 + level / 5 <= graph.withFixedTieBreaks(targets)) {
        return Optional.of(
            LESSON
                .replace(
                    "TARGETS", list(targets, state -> "'" + model.stateName(state) + "'", ", "))
                .replace("OPENING", list(plan.subList(0, plan.size() / 2), model::stateName, "; "))
                .replace("PLAN", list(plan, state -> "backup " + model.stateName(state), "; "))
                .replace("LEVEL", text));
      }
    }
    return Optional.empty();
  }

  private static String list(List<Integer> states, Function<Integer, String> text, String between) {
    return states.stream().map(text).collect(Collectors.joining(between));
  }
}

package gridsweep.lesson.task;

import gridsweep.command.Numbers;
import gridsweep.lesson.file.FileText;
import gridsweep.lesson.file.Stage;
import gridsweep.lesson.generation.GridMoves;
import gridsweep.lesson.lure.LureAgent;
import gridsweep.lesson.lure.LurePuzzle;
import gridsweep.lesson.lure.LureToken;
import gridsweep.table.TomlTable;
import gridsweep.text.PlainText;
import gridsweep.world.World;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Reads a Lure puzzle from a stage's {@code tokens} and {@code agents}. */
final class LureKeys {
  private static final int MOST_AGENTS = 3;
  private static final int MOST_PLACES = 8;
  private static final int MOST_STATES = 400;

  /** Nearer to 1, value iteration would be too slow for a search. */
  private static final double LARGEST_GAMMA = 0.99;

  private LureKeys() {}

  static LurePuzzle read(Stage stage, World world) {
    if (world.model().states() > MOST_STATES) {
      throw stage.world.location().fault("the task lure takes at most " + MOST_STATES + " cells");
    }
    List<TomlTable> agents = stage.table.tables("agents");
    if (agents.isEmpty() || agents.size() > MOST_AGENTS) {
      throw stage.table.error(
          "agents", "the task lure needs 1 to 3 agents, such as [{ exit = \"G\" }]");
    }
    return new LurePuzzle(
        world,
        tokens(stage.table, world.level().orElseThrow().stepReward()),
        IntStream.range(0, agents.size())
            .mapToObj(
                i -> agent(agents.get(i), agents.size() == 1 ? "" : "agent " + (i + 1), world))
            .toList());
  }

  private static Map<LureToken, Double> tokens(TomlTable stage, double stepReward) {
    TomlTable table = stage.table("tokens").allowOnly(List.of("coin", "toll"));
    Map<LureToken, Double> tokens = new EnumMap<>(LureToken.class);
    for (LureToken token : LureToken.values()) {
      if (table.has(token.label())) {
        double reward = table.number(token.label());
        if (token == LureToken.COIN ? reward <= stepReward : reward >= stepReward) {
          throw table.error(
              token.label(),
              "a coin must pay more than a move's %s, and a toll less"
                  .formatted(Numbers.brief(stepReward)));
        }
        tokens.put(token, reward);
      }
    }
    if (tokens.isEmpty()) {
      throw stage.error("tokens", "the task lure needs tokens, such as { coin = 3, toll = -5 }");
    }
    return tokens;
  }

  private static LureAgent agent(TomlTable table, String name, World world) {
    table.allowOnly(List.of("name", "gamma", "via", "avoid", "exit"));
    double gamma = table.number("gamma", world.model().gamma());
    if (!(gamma >= 0 && gamma <= LARGEST_GAMMA)) {
      throw table.error(
          "gamma", "an agent needs a gamma from 0 to 0.99, not " + Numbers.brief(gamma));
    }
    String via = places(table, "via", world, false);
    String avoid = places(table, "avoid", world, false);
    String exit = places(table, "exit", world, true);
    if (exit.isEmpty()) {
      throw table.error("exit", "an agent needs an exit: the character of a terminal cell");
    }
    if (StringUtils.containsAny(via, avoid)) {
      throw table.error("avoid", "a place cannot be both passed and avoided");
    }
    return new LureAgent(FileText.paragraph(table.text("name", name)), gamma, via, avoid, exit);
  }

  private static String places(TomlTable table, String key, World world, boolean terminal) {
    String places =
        table
            .text(key, "")
            .replaceAll("[\\s,]", "")
            .chars()
            .distinct()
            .mapToObj(Character::toString)
            .collect(Collectors.joining());
    if (places.length() > MOST_PLACES) {
      throw table.error(key, key + " takes at most " + MOST_PLACES + " characters");
    }
    for (int i = 0; i < places.length(); i++) {
      char place = places.charAt(i);
      if (IntStream.range(0, world.model().states())
          .filter(state -> world.model().terminal(state) == terminal)
          .noneMatch(state -> GridMoves.symbol(world, state) == place)) {
        throw table.error(
            key,
            "the map has no %s cell %s"
                .formatted(terminal ? "terminal" : "open", PlainText.quote(String.valueOf(place))));
      }
    }
    return places;
  }
}

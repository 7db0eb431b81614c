package gridsweep.lesson.lure;

import gridsweep.command.Numbers;
import gridsweep.world.board.Terrain;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Lure in words. */
public final class LureText {
  private LureText() {}

  /** Says what is wanted of an agent. */
  public static String wish(LureAgent agent) {
    String wish =
        (agent.via().isEmpty() ? "" : "visit " + listed(agent.via(), " and ") + ", ")
            + (agent.avoid().isEmpty() ? "" : "avoid " + listed(agent.avoid(), " and ") + ", ")
            + "exit "
            + listed(agent.exit(), " or ");
    return StringUtils.capitalize(
        agent.name().isEmpty()
            ? wish + "."
            : agent.name() + ", γ " + Numbers.brief(agent.gamma()) + ": " + wish + ".");
  }

  private static String listed(String places, String between) {
    return String.join(between, places.split(""));
  }

  /** Says what the agents do. */
  public static String outcome(TokenLayout layout) {
    int loser = layout.firstLoser();
    if (loser < 0) {
      return "That works!";
    }
    LureRoute route = layout.route(loser);
    String name = layout.puzzle().agents().get(loser).name();
    String fault =
        switch (route.verdict()) {
          case NEVER_LEAVES ->
              farms(layout, loser)
                  ? "farms a coin for ever: that pays better than any door."
                  : "gives up: no door is worth the walk.";
          case WRONG_EXIT ->
              layout.puzzle().world().board().terrainOf(route.last()) != Terrain.HOLE
                  ? "leaves by " + route.place() + "."
                  : "would rather jump into a hole.";
          case TRESPASSES -> "walks over " + route.place() + ".";
          case MISSES, WINS -> "leaves without " + route.place() + ".";
        };
    return (name.isEmpty() ? "It" : StringUtils.capitalize(name))
        + " "
        + fault
        + (layout.couldWin(loser) ? " Your way only ties with that one, and must beat it." : "");
  }

  public static boolean farms(TokenLayout layout, int agent) {
    List<Integer> loop = layout.route(agent).loop();
    return loop.stream().anyMatch(state -> layout.tokens().get(state) == LureToken.COIN);
  }

  /** Returns what a best solution is made of, and then where one of its tokens lies. */
  public static List<String> hints(TokenLayout best) {
    String counts =
        best.puzzle().tokens().stream()
            .map(
                token ->
                    Numbers.count(
                        Collections.frequency(best.tokens().values(), token), token.label()))
            .collect(Collectors.joining(" and "));
    Map.Entry<Integer, LureToken> first = best.tokens().entrySet().iterator().next();
    Stream<String> place =
        Stream.of(
            "A best answer has a %s on %s (row,column from 0)."
                .formatted(
                    first.getValue().label(), best.puzzle().intended.stateName(first.getKey())));
    return best.puzzle().tokens().size() == 1
        ? place.toList()
        : Stream.concat(Stream.of("A best answer has " + counts + "."), place).toList();
  }
}

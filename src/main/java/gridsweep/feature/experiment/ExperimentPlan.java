package gridsweep.feature.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What an experiment will run.
 *
 * @param varying the names of the settings that have more than one value
 * @param sweeps the most rounds of a planner
 * @param notes the settings that some method ignores, and what reading the files had to say
 */
public record ExperimentPlan(
    List<Combination> combinations,
    List<String> varying,
    Measure measure,
    int runs,
    int episodes,
    int sweeps,
    List<String> notes) {
  int runsOf(Combination combination) {
    return combination.random() ? runs : 1;
  }

  /** Returns the names of the combinations, from whatever tells them apart. */
  public List<String> names() {
    boolean worlds = combinations.stream().map(each -> each.world().name()).distinct().count() > 1;
    boolean methods =
        combinations.stream().map(each -> each.settings().method()).distinct().count() > 1;
    return combinations.stream().map(each -> name(each, worlds, methods)).toList();
  }

  private String name(Combination combination, boolean withWorld, boolean withMethod) {
    List<String> parts = new ArrayList<>();
    for (String setting : varying) {
      Optional.ofNullable(combination.labels().get(setting))
          .ifPresent(value -> parts.add(symbol(setting) + value));
    }
    if (withMethod || (parts.isEmpty() && !withWorld)) {
      parts.add(0, combination.settings().method().name());
    }
    if (withWorld) {
      parts.add(0, combination.world().name());
    }
    return String.join(" ", parts);
  }

  private static String symbol(String setting) {
    return switch (setting) {
      case "alpha" -> "α ";
      case "epsilon" -> "ε ";
      case "gamma" -> "γ ";
      case "order" -> "";
      default -> setting + " ";
    };
  }

  /** Returns what a round is called. */
  public String round() {
    long playing = combinations.stream().filter(Combination::playsEpisodes).count();
    return playing == combinations.size() ? "episode" : playing == 0 ? "sweep" : "episode or sweep";
  }
}

package gridsweep.feature.experiment;

import gridsweep.command.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
    List<String> notes,
    boolean lastRoundOnly) {

  /** Returns this plan for a summary, which need not measure the rounds before the last. */
  public ExperimentPlan summarized() {
    return new ExperimentPlan(combinations, varying, measure, runs, episodes, sweeps, notes, true);
  }

  int runsOf(Combination combination) {
    return combination.random() ? runs : 1;
  }

  /** Returns the names of the combinations, from whatever tells them apart. */
  public List<String> names() {
    return names(Set.of());
  }

  /**
   * Returns the names without some settings, which may include {@code world} and {@code method}.
   */
  public List<String> names(Set<String> without) {
    List<String> telling =
        settings().stream().filter(setting -> !without.contains(setting)).toList();
    return combinations.stream().map(each -> name(each, telling)).toList();
  }

  /** Returns all that varies, the world and the method too. */
  public List<String> settings() {
    return Stream.concat(
            Stream.of("world", "method").filter(setting -> values(setting).size() > 1),
            varying.stream())
        .toList();
  }

  /** Returns a setting's values, each once. */
  public List<String> values(String setting) {
    return combinations.stream().flatMap(each -> each.label(setting).stream()).distinct().toList();
  }

  private static String name(Combination combination, List<String> settings) {
    String name =
        settings.stream()
            .flatMap(
                setting ->
                    combination.label(setting).map(value -> symbol(setting) + value).stream())
            .collect(Collectors.joining(" "));
    return name.isEmpty() ? combination.settings().method().name() : name;
  }

  public String title() {
    return combinations.stream()
        .map(each -> each.world().title())
        .distinct()
        .collect(Collectors.joining(", "));
  }

  /** Says what all the combinations share, and what the bands mean. */
  public String subtitle() {
    List<String> parts = new ArrayList<>();
    Stream.concat(
            Stream.of("method"),
            combinations.stream()
                .flatMap(each -> each.labels().keySet().stream())
                .distinct()
                .sorted())
        .filter(setting -> values(setting).size() == 1)
        .forEach(setting -> parts.add(symbol(setting) + values(setting).get(0)));
    if (runs > 1 && combinations.stream().anyMatch(Combination::random)) {
      parts.add("mean of " + Numbers.count(runs, "run") + ", with 95% intervals");
    }
    return String.join(" · ", parts);
  }

  private static String symbol(String setting) {
    return switch (setting) {
      case "alpha" -> "α ";
      case "epsilon" -> "ε ";
      case "gamma" -> "γ ";
      case "order", "world", "method" -> "";
      default -> setting + " ";
    };
  }

  /** Returns what a round is called. */
  public String round() {
    long playing = combinations.stream().filter(Combination::playsEpisodes).count();
    return playing == combinations.size() ? "episode" : playing == 0 ? "sweep" : "episode or sweep";
  }
}

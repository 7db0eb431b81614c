package gridsweep.feature.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** An experiment as users type it, on the command line and in the lab alike. */
public final class ExperimentOptions {
  @Parameters(
      paramLabel = "WORLD",
      description = "Built-in worlds, maze-SIZE, lake-SIZE, or files.")
  List<String> worlds = new ArrayList<>();

  @Option(
      names = "--method",
      paramLabel = "M,M",
      order = 1,
      description = "Any of the lab's algorithms.")
  List<String> methods = new ArrayList<>();

  @Option(
      names = "--measure",
      paramLabel = "NAME",
      order = 2,
      description =
          Measures.NAMES + ". Default: return if all methods learn a policy, otherwise rms-error.")
  @Nullable String measure;

  @Option(
      names = "--runs",
      paramLabel = "N",
      order = 3,
      description = "The seeds to average over. Default: 30.")
  String runs = "30";

  @Option(
      names = "--episodes",
      paramLabel = "N",
      order = 4,
      description = "The episodes of a run. Default: 500.")
  @Nullable String episodes;

  @Option(
      names = "--sweeps",
      paramLabel = "N",
      order = 5,
      description = "The most sweeps of a planner. Default: until it has converged.")
  @Nullable String sweeps;

  @Option(
      names = "--seed",
      paramLabel = "S",
      order = 6,
      description = "The seed of the first run; each further run takes the next. Default: 1.")
  @Nullable String seed;

  @Option(
      names = "--alpha",
      paramLabel = "A,A",
      order = 10,
      description = "Step sizes: numbers, or formulas of the episode k and the update n.")
  List<String> alpha = new ArrayList<>();

  @Option(
      names = "--epsilon",
      paramLabel = "E,E",
      order = 11,
      description = "Chances of a random move: numbers, or formulas of k.")
  List<String> epsilon = new ArrayList<>();

  @Option(
      names = "--planning",
      paramLabel = "N,N",
      order = 12,
      description = "The moves that dyna-q replays for each real one.")
  List<String> planning = new ArrayList<>();

  @Option(
      names = "--max-steps",
      paramLabel = "N,N",
      order = 13,
      description = "The move at which an episode is cut.")
  List<String> maxSteps = new ArrayList<>();

  @Option(
      names = "--order",
      paramLabel = "O,O",
      order = 14,
      description = "Orders of a planner's backups.")
  List<String> orders = new ArrayList<>();

  @Option(
      names = "--initial",
      paramLabel = "V,V",
      order = 15,
      description = "Values that every estimate starts from. Default: 0.")
  List<String> initial = new ArrayList<>();

  @Option(
      names = "--policy",
      paramLabel = "POLICY",
      order = 16,
      description = "The policy to value: random (default), optimal or a file.")
  @Nullable String policy;

  @Option(
      names = "--behaviour",
      paramLabel = "POLICY",
      order = 17,
      description = "The policy that ordinary-is and weighted-is play. Default: random.")
  @Nullable String behaviour;

  @Option(
      names = "--gamma",
      paramLabel = "G,G",
      order = 20,
      description = "Discounts. Default: each world's own.")
  List<String> gamma = new ArrayList<>();

  @Option(
      names = "--set",
      paramLabel = "NAME=X,X",
      order = 21,
      description = "Values of a world's parameter. Repeat it for several.")
  List<String> parameters = new ArrayList<>();

  @Option(
      names = "--start",
      paramLabel = "STATE",
      order = 22,
      description = "The state in which episodes begin. Repeat it for several.")
  List<String> starts = new ArrayList<>();

  @Option(
      names = "--normalize",
      order = 23,
      description = "Rescale a table's probabilities that do not sum to 1.")
  boolean normalize;

  /** Returns the items of lists such as {@code 0.1,0.5}. A comma inside brackets parts nothing. */
  static List<String> items(List<String> lists) {
    return lists.stream()
        .flatMap(list -> Stream.of(list.split(",(?![^()]*\\))", -1)))
        .map(String::strip)
        .filter(item -> !item.isEmpty())
        .distinct()
        .toList();
  }
}

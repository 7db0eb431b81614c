package gridsweep.cli.options;

import gridsweep.cli.process.Environment;
import gridsweep.cli.process.Stopwatch;
import gridsweep.io.BadInputException;
import gridsweep.io.Documents;
import gridsweep.io.FileDocuments;
import gridsweep.io.Limits;
import gridsweep.solver.Policy;
import gridsweep.table.Numerals;
import gridsweep.text.PlainText;
import gridsweep.world.Parameter;
import gridsweep.world.World;
import gridsweep.world.Worlds;
import gridsweep.world.format.PolicyReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that go with every WORLD. */
public final class WorldOptions {
  public static final String WORLD =
      "A built-in world, maze-SIZE, lake-SIZE, or the file of a level, a model, a bare map, a Gymnasium"
          + " table or a CSV table.";

  @Option(
      names = "--gamma",
      paramLabel = "G",
      order = 50,
      description = "The discount, from 0 to 1. Default: the world's own.")
  private @Nullable Double gamma;

  @Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      order = 50,
      description = "Set a parameter of the world, such as slip=0.2. Repeat it for several.")
  private List<String> settings = new ArrayList<>();

  @Option(
      names = "--start",
      paramLabel = "STATE",
      order = 51,
      description = "The state in which episodes begin. Repeat it for several, each as likely.")
  private List<String> starts = new ArrayList<>();

  @Option(
      names = "--columns",
      paramLabel = "N",
      order = 52,
      description = "Lay a world with no map out in rows of N states.")
  private @Nullable Integer columns;

  @Option(
      names = "--normalize",
      order = 53,
      description = "Rescale a table's probabilities that do not sum to 1.")
  private boolean normalize;

  /** Opens a world, and prints its notes to standard error. */
  public World open(String name, Environment environment) {
    World world;
    try (Stopwatch unused = Stopwatch.ticking(environment, "opening " + PlainText.clean(name))) {
      world = open(name, new Worlds(new FileDocuments(environment.directory()), Limits.DEFAULT));
    }
    world.notes().forEach(environment.err()::println);
    return world;
  }

  public World open(String name, Worlds worlds) {
    World world = (normalize ? worlds.normalizing() : worlds).open(name);
    World set = world.with(parameters());
    World started = starts.isEmpty() ? set : set.withStart(starts.toArray(String[]::new));
    return columns == null ? started : started.withColumns(columns);
  }

  private Map<String, Double> parameters() {
    Map<String, Double> values = new LinkedHashMap<>();
    if (gamma != null) {
      values.put("gamma", gamma);
    }
    for (String setting : settings) {
      Map.Entry<String, String> set = Parameter.split(setting);
      if (values.put(set.getKey(), Numerals.typed(set.getValue())) != null) {
        throw new BadInputException(PlainText.quote(set.getKey()) + " is set twice");
      }
    }
    return values;
  }

  /** Reads a policy, and prints its notes to standard error. */
  public Policy policy(World world, String nameOrFile, Environment environment) {
    Documents documents = new FileDocuments(environment.directory());
    List<String> notes = new ArrayList<>();
    try (Stopwatch unused = Stopwatch.ticking(environment, "reading the policy")) {
      return PolicyReader.read(world, documents, nameOrFile, normalize, notes::add);
    } finally {
      notes.forEach(environment.err()::println);
    }
  }

  /** Tells whether the user asked for a layout in rows. */
  public boolean inRows() {
    return columns != null;
  }
}

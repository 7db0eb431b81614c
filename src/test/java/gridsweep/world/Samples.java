package gridsweep.world;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import gridsweep.io.BadInputException;
import gridsweep.io.Documents;
import gridsweep.io.Limits;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.table.Numerals;
import gridsweep.world.format.PolicyReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Files in memory, and models as text that a test can compare. */
public class Samples implements Documents {
  private final Map<String, byte[]> files = new TreeMap<>();

  public Samples with(String name, byte[] content) {
    files.put(name, content);
    return this;
  }

  public Samples with(String name, String text) {
    return with(name, text.getBytes(UTF_8));
  }

  public static World open(String name, String text) {
    return new Worlds(new Samples().with(name, text), Limits.DEFAULT).open(name);
  }

  public static Policy policy(World world, Documents files, String nameOrFile) {
    return PolicyReader.read(world, files, nameOrFile, false, note -> {});
  }

  /** The message with which a file is refused. */
  public static String refusal(String name, String text) {
    return assertThrows(BadInputException.class, () -> open(name, text)).getMessage();
  }

  public static String reference(String name) {
    try (InputStream in = Samples.class.getResourceAsStream("/reference/" + name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** An action's outcomes, each as "next probability reward", sorted. */
  public static List<String> outcomes(World world, String stateName, String actionName) {
    Model model = world.model();
    int state = world.state(stateName);
    int action = model.action(state, actionName);
    List<String> outcomes = new ArrayList<>();
    for (int o = 0; o < model.outcomes(state, action); o++) {
      int next = model.next(state, action, o);
      String to = next == Model.END ? "end" : model.stateName(next);
      outcomes.add(
          String.format(
              Locale.ROOT,
              "%s %.3f %s",
              to,
              model.probability(state, action, o),
              Numerals.format(model.reward(state, action, o))));
    }
    outcomes.sort(null);
    return outcomes;
  }

  /** Every state's actions with their outcomes. */
  public static Map<String, List<String>> table(World world) {
    Map<String, List<String>> table = new TreeMap<>();
    for (int state = 0; state < world.model().states(); state++) {
      String name = world.model().stateName(state);
      table.put(
          name,
          Actions.names(world.model(), state).stream()
              .map(action -> action + outcomes(world, name, action))
              .toList());
    }
    return table;
  }

  @Override
  public InputStream open(String name) throws IOException {
    if (!exists(name)) {
      throw new NoSuchFileException(name);
    }
    return new ByteArrayInputStream(files.get(name));
  }

  @Override
  public boolean exists(String name) {
    return files.containsKey(name);
  }

  @Override
  public List<String> names() {
    return List.copyOf(files.keySet());
  }

  @Override
  public void write(String name, String text, boolean overwrite) {
    with(name, text);
  }
}

package gridsweep.feature.drafts;

import gridsweep.command.Numbers;
import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import gridsweep.lab.Lab;
import gridsweep.lab.run.PolicyChoice;
import gridsweep.lab.runtime.UserContext;
import gridsweep.solver.Model;
import gridsweep.table.TomlTable;
import gridsweep.text.PlainText;
import gridsweep.world.Parameter;
import gridsweep.world.World;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/**
 * A lab's world and painted policy, in the format of a Java properties file. It holds the whole map
 * or model, so it does not depend on the file that was opened.
 */
final class Draft {
  private static final String PARAMETER = "parameter.";
  private static final String ARROW = "arrow.";

  /** The keys of a policy file under the arrows: this, a state, a tab and an action. */
  private static final String PROBABILITY = "probability.";

  private final Properties entries = new Properties();

  private Draft() {}

  static Draft of(Lab lab) {
    Draft draft = new Draft();
    draft.putWorld(lab.world(), lab.context());
    draft.put("map-edited", lab.hasUnsavedMap());
    if (lab.experiment().settings().policy() instanceof PolicyChoice.Painted painted) {
      draft.putPolicy(painted);
    }
    return draft;
  }

  private void putWorld(World world, UserContext host) {
    String name = world.name();
    boolean isFile = !host.worlds().names().contains(name) && host.documents().exists(name);
    put("world", name);
    put("title", world.title());
    put("location", isFile ? host.documents().locate(name) : name);
    world.toToml().ifPresent(text -> put("level", text));
    world.parameters().forEach(each -> put(PARAMETER + each.name(), each.value()));
    Model model = world.model();
    if (model.starts() == 1 && !model.terminal(model.start(0))) {
      put("start", model.stateName(model.start(0)));
    }
  }

  private void putPolicy(PolicyChoice.Painted painted) {
    painted.arrows().forEach((state, action) -> put(ARROW + state, action));
    put("under", painted.under().label());
    if (painted.under() instanceof PolicyChoice.Table table) {
      table
          .chances()
          .forEach(
              (state, row) ->
                  row.forEach((action, p) -> put(PROBABILITY + state + '\t' + action, p)));
    }
  }

  private void put(String key, Object value) {
    entries.setProperty(key, value.toString());
  }

  String text() throws IOException {
    StringWriter text = new StringWriter();
    entries.store(text, "gridsweep draft");
    return text.toString();
  }

  static Draft parse(String text) throws IOException {
    Draft draft = new Draft();
    draft.entries.load(new StringReader(text));
    if (draft.get("world").isEmpty()) {
      throw new IOException("it is damaged");
    }
    return draft;
  }

  private String get(String key) {
    return entries.getProperty(key, "");
  }

  private Map<String, String> section(String prefix) {
    return entries.stringPropertyNames().stream()
        .filter(key -> key.startsWith(prefix))
        .collect(Collectors.toUnmodifiableMap(key -> key.substring(prefix.length()), this::get));
  }

  private boolean mapEdited() {
    return Boolean.parseBoolean(get("map-edited"));
  }

  /** Returns, for example, "Frozen Lake: edited map, 3 arrows". */
  String summary() {
    int arrows = section(ARROW).size();
    String work =
        (mapEdited() ? "edited map" : "")
            + (mapEdited() && arrows > 0 ? ", " : "")
            + (arrows > 0 ? Numbers.count(arrows, "arrow") : "");
    return PlainText.clean(get("title")) + ": " + work;
  }

  /** Opens the draft in the editor. If its world cannot be opened, nothing changes. */
  void restoreIn(Lab lab) {
    lab.restore(world(lab.context()), policy(), mapEdited());
    lab.commands().execute(mapEdited() ? "edit tiles" : "edit arrows");
  }

  private World world(UserContext host) {
    // The program may have been started in another folder since.
    String name =
        host.documents().locate(get("world")).equals(get("location"))
            ? get("world")
            : get("location");
    World world =
        get("level").isEmpty()
            ? host.worlds().open(name)
            : storedWorld(name, host.worlds().limits());
    for (Parameter parameter : world.parameters()) {
      String value = get(PARAMETER + parameter.name());
      if (!value.isEmpty() && Double.parseDouble(value) != parameter.value()) {
        world = world.with(parameter.name(), Double.parseDouble(value));
      }
    }
    Model model = world.model();
    int start = model.state(get("start"));
    boolean usualStart = start < 0 || (model.starts() == 1 && model.start(0) == start);
    return usualStart ? world : world.withStart(get("start"));
  }

  private World storedWorld(String name, Limits limits) {
    TomlTable file = TomlTable.parse(get("level"), name);
    try {
      return World.of(name, file, limits, false);
    } catch (BadInputException openedWithNormalize) {
      return World.of(name, file, limits, true);
    }
  }

  private PolicyChoice policy() {
    if (get("under").isEmpty()) {
      return PolicyChoice.RANDOM;
    }
    Map<String, Map<String, Double>> table = new HashMap<>();
    section(PROBABILITY)
        .forEach(
            (pair, p) ->
                table
                    .computeIfAbsent(StringUtils.substringBefore(pair, '\t'), s -> new HashMap<>())
                    .put(StringUtils.substringAfter(pair, '\t'), Double.valueOf(p)));
    PolicyChoice under =
        get("under").equals(PolicyChoice.OPTIMAL.label())
            ? PolicyChoice.OPTIMAL
            : new PolicyChoice.Table(get("under"), table);
    return new PolicyChoice.Painted(under, section(ARROW));
  }
}

package gridsweep.feature.editor;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.io.BadInputException;
import gridsweep.io.Documents;
import gridsweep.io.TextFiles;
import gridsweep.lab.Lab;
import gridsweep.lab.Saving;
import gridsweep.lab.history.Recording;
import gridsweep.lab.run.PolicyChoice;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.table.CsvWriter;
import gridsweep.table.TomlComments;
import gridsweep.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Saves the level or the painted policy. It asks before replacing any file but its own last. */
final class SaveCommand {
  private static final String LEVEL = ".toml";
  private static final String POLICY = ".csv";

  private record SavedFile(Recording recording, String file, String text) {}

  private final Lab lab;
  private final Map<String, SavedFile> lastByExtension = new HashMap<>();

  SaveCommand(Lab lab) {
    this.lab = lab;
  }

  Command row() {
    return Command.of("save [FILE…]", "Save the level as .toml, or the policy as .csv", this::save);
  }

  /** Returns the file to offer for the policy or for the level. */
  String suggestion(boolean policy) {
    Optional<SavedFile> last = last(policy ? POLICY : LEVEL);
    if (last.isPresent()) {
      return last.get().file();
    }
    String name = lab.world().name();
    if (!policy && has(name, LEVEL)) {
      return name;
    }
    boolean isFile = lab.context().documents().exists(name);
    return (isFile ? name.replaceFirst("\\.\\w+$", "") : "my-" + name)
        + (policy ? "-policy" + POLICY : LEVEL);
  }

  private Optional<SavedFile> last(String extension) {
    return Optional.ofNullable(lastByExtension.get(extension))
        .filter(saved -> saved.recording().equals(lab.recording()));
  }

  private static boolean has(String name, String extension) {
    return name.toLowerCase(Locale.ROOT).endsWith(extension);
  }

  private String save(Arguments arguments) {
    boolean forced = arguments.flag("force");
    boolean onlyPolicy =
        lab.world().level().isEmpty()
            && lab.experiment().settings().policy() instanceof PolicyChoice.Painted;
    String name = arguments.hasNext() ? arguments.rest() : suggestion(onlyPolicy);
    boolean policy = has(name, POLICY) || (onlyPolicy && !has(name, LEVEL));
    String extension = policy ? POLICY : LEVEL;
    String file = has(name, extension) ? name : name + extension;
    String text = lab.prepared("writing " + file, policy ? this::policyTable : this::worldFile);
    boolean overwrite = forced || last(extension).filter(last -> isIn(file, last)).isPresent();
    String reply = new Saving(file, overwrite).write(lab.context(), "save", text);
    lastByExtension.put(extension, new SavedFile(lab.recording(), file, text));
    if (policy) {
      lab.markPolicySaved(file);
      return reply + " To use it again: policy " + Arguments.quote(file);
    }
    lab.markSaved(file);
    return lab.hasUnsavedPolicy()
        ? reply + " The painted policy needs a file of its own: save " + suggestion(true)
        : reply;
  }

  private String worldFile() {
    World world = lab.world();
    String text = world.toToml().orElseGet(() -> TileCommands.levelOf(world).toToml());
    // A model file keeps its own text. A level is written afresh.
    return world.level().isPresent() ? TomlComments.carry(openedText(world.name()), text) : text;
  }

  /** Returns what the level file that was opened holds now, or "". */
  private String openedText(String name) {
    Documents documents = lab.context().documents();
    try {
      return has(name, LEVEL) && documents.exists(name)
          ? TextFiles.read(documents, name, lab.context().worlds().limits())
          : "";
    } catch (BadInputException unreadable) {
      return "";
    }
  }

  /** Returns the policy as the table that the {@code policy} command reads. */
  private String policyTable() {
    Model model = lab.world().model();
    Policy policy = lab.experiment().policy();
    StringWriter text = new StringWriter();
    try (CsvWriter csv = new CsvWriter(text, "state", "action", "probability")) {
      for (int s = 0; s < model.states(); s++) {
        for (int a = 0; a < model.actions(s); a++) {
          if (policy.probability(s, a) > 0) {
            csv.text(model.stateName(s)).text(model.actionName(s, a));
            csv.number(policy.probability(s, a)).endRow();
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  /** Tells whether a file still holds exactly what was saved in it. */
  private boolean isIn(String file, SavedFile saved) {
    if (!saved.file().equals(file)) {
      return false;
    }
    byte[] written = saved.text().getBytes(StandardCharsets.UTF_8);
    try (InputStream in = lab.context().documents().open(file)) {
      return Arrays.equals(in.readNBytes(written.length + 1), written);
    } catch (IOException goneOrUnreadable) {
      return false;
    }
  }
}

package gridsweep.feature.editor;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.io.Documents;
import gridsweep.lab.Lab;
import gridsweep.lab.Saving;
import gridsweep.lab.history.Recording;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes the level to a file, asking before it replaces anything but its own last save. */
final class SaveCommand {
  private static final String EXTENSION = ".toml";

  private record Saved(Recording trial, String file, String text) {}

  private final Lab lab;
  private @Nullable Saved last;

  SaveCommand(Lab lab) {
    this.lab = lab;
  }

  Command row() {
    return Command.of("save [FILE…]", "Save the level as a .toml file", this::save);
  }

  /** Returns the file that a bare {@code save} writes. */
  String suggestion() {
    if (last != null && last.trial().equals(lab.trial())) {
      return last.file();
    }
    String name = lab.world().name();
    if (isLevelFile(name)) {
      return name;
    }
    boolean isFile = lab.host().documents().exists(name);
    return (isFile ? name.replaceFirst("\\.\\w+$", "") : "my-" + name) + EXTENSION;
  }

  private static boolean isLevelFile(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(EXTENSION);
  }

  private String save(Arguments arguments) {
    String text = TileCommands.levelOf(lab.world()).toToml();
    boolean forced = arguments.flag("force");
    String name = arguments.hasNext() ? arguments.rest() : suggestion();
    String file = isLevelFile(name) ? name : name + EXTENSION;
    String reply =
        new Saving(file, forced || holdsLastSave(file)).write(lab.host().documents(), "save", text);
    last = new Saved(lab.trial(), file, text);
    lab.markSaved(file);
    return reply;
  }

  private boolean holdsLastSave(String file) {
    Documents documents = lab.host().documents();
    Saved saved = last;
    if (saved == null || !saved.trial().equals(lab.trial()) || !saved.file().equals(file)) {
      return false;
    }
    byte[] written = saved.text().getBytes(StandardCharsets.UTF_8);
    try (InputStream in = documents.open(file)) {
      return Arrays.equals(in.readNBytes(written.length + 1), written);
    } catch (IOException goneOrUnreadable) {
      return false;
    }
  }
}

package gridsweep.world.format;

import gridsweep.io.Documents;
import gridsweep.io.Limits;
import gridsweep.io.TextFiles;
import gridsweep.table.TomlTable;
import gridsweep.world.World;
import gridsweep.world.grid.BareMap;
import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Reads a user's file as the kind of world that its extension says: a level, unless told otherwise.
 */
public record WorldFiles(Documents documents, Limits limits, boolean normalize) {
  private static final List<String> EXTENSIONS = List.of("toml", "txt", "json", "csv", "tsv");
  private static final int PEEK = 256;

  public List<String> names() {
    return documents.names().stream().filter(name -> EXTENSIONS.contains(extension(name))).toList();
  }

  public World read(String file) {
    return switch (extension(file)) {
      case "csv", "tsv" ->
          World.of(
              file,
              ImportedRules.read(
                  file,
                  limits,
                  normalize,
                  into -> CsvModelReader.read(documents, file, limits, into)));
      case "json" -> listsRows(file) ? bareMap(file) : gymnasium(file);
      case "txt" -> bareMap(file);
      default -> World.of(file, TomlTable.parse(text(file), file), limits, normalize);
    };
  }

  private World gymnasium(String file) {
    return World.of(
        file,
        ImportedRules.read(
            file, limits, normalize, into -> GymnasiumReader.read(documents, file, limits, into)));
  }

  private World bareMap(String file) {
    return World.of(file, BareMap.read(text(file), file, limits), limits);
  }

  /** Whether a JSON file is a list of a map's rows, and so no table. */
  private boolean listsRows(String file) {
    try (Reader text = TextFiles.open(documents, file, limits.fileBytes())) {
      CharBuffer beginning = CharBuffer.allocate(PEEK);
      return text.read(beginning) > 0
          && Pattern.compile("\\s*\\[\\s*\\[?\\s*\"").matcher(beginning.flip()).lookingAt();
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }

  private String text(String file) {
    return TextFiles.read(documents, file, limits);
  }

  private static String extension(String file) {
    int dot = file.lastIndexOf('.');
    return dot < 0 ? "" : file.substring(dot + 1).toLowerCase(Locale.ROOT);
  }
}

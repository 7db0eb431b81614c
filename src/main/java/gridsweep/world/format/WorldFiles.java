package gridsweep.world.format;

import gridsweep.io.BadInputException;
import gridsweep.io.Documents;
import gridsweep.io.Limits;
import gridsweep.io.TextFiles;
import gridsweep.table.TomlTable;
import gridsweep.table.printed.PythonLiterals;
import gridsweep.world.World;
import gridsweep.world.grid.BareMap;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;

/** Reads a user's file as the kind of world that it holds. */
public record WorldFiles(Documents documents, Limits limits, boolean normalize) {
  private static final List<String> EXTENSIONS = List.of("toml", "txt", "json", "csv", "tsv");
  private static final int BEGINNING = 4096;
  private static final Pattern MAP_KEY = Pattern.compile("(?m)^\\h*+[\"']?map[\"']?\\h*+=");

  /** The faults of a file that is of another kind altogether, and not just mistaken somewhere. */
  private static final Pattern MISFIT =
      Pattern.compile(
          "unknown character|expected a (row|table|list of)|expected the state's|there is no (array|column)|must begin with|runs no code|not JSON|must be a list");

  public List<String> names() {
    return documents.names().stream().filter(name -> EXTENSIONS.contains(extension(name))).toList();
  }

  public World read(String file) {
    String extension = extension(file);
    if (extension.matches("np[yz]|pkl|pickle|mat|xlsx?|ods|rds|rdata|zip|gz")) {
      throw ForeignFormat.binary(file);
    }
    // Tables may be too large to hold as text. Anything else may be a pipe, and so is read once.
    boolean streams = extension.matches("json|[ct]sv");
    String text = streams ? beginning(file) : TextFiles.read(documents, file, limits);
    String beginning = StringUtils.left(text, BEGINNING);
    if (text.isEmpty()) {
      throw new BadInputException(file + ": the file is empty");
    }
    FileKind kind = FileKind.of(extension, beginning);
    try {
      return read(file, kind, () -> streams ? TextFiles.read(documents, file, limits) : text);
    } catch (BadInputException fault) {
      boolean misfit =
          kind == FileKind.TOML
              ? !FileKind.hasOwnKey(text)
                  && !text.contains("[tiles]")
                  && text.length() <= Limits.MODEL_FILE
              : MISFIT.matcher(String.valueOf(fault.getMessage())).find();
      throw misfit ? ForeignFormat.explain(file, beginning, fault, kind) : fault;
    }
  }

  private World read(String file, FileKind kind, Supplier<String> text) {
    return switch (kind) {
      case TOML -> World.of(file, toml(file, text.get()), limits, normalize);
      case MAP -> World.of(file, BareMap.read(text.get(), file, limits), limits);
      case CSV -> table(file, into -> CsvModelReader.read(documents, file, limits, into));
      case JSON -> table(file, into -> JsonModelReader.read(() -> open(file), false, limits, into));
      case PYTHON -> {
        PythonLiterals.Json json = python(file, text.get());
        yield table(
            file,
            into ->
                JsonModelReader.read(
                    () -> new StringReader(json.text()), json.assignments(), limits, into));
      }
    };
  }

  /** The parser is quick on a long map, but slow on as many lists and numbers. */
  private static TomlTable toml(String file, String text) {
    if (text.length() > Limits.MODEL_FILE && !MAP_KEY.matcher(text).find()) {
      Limits.check(
          file,
          text.length(),
          Limits.MODEL_FILE,
          "characters for a model file (a .csv table can be larger)");
    }
    return TomlTable.parse(unfenced(text), file);
  }

  /** Text that was copied from a chat or a page may still have the fences of its code block. */
  private static String unfenced(String text) {
    return text.startsWith("```") ? text.replaceAll("(?m)^```\\w*$", "") : text;
  }

  private static PythonLiterals.Json python(String file, String text) {
    Limits.check(
        file, text.length(), Limits.PYTHON_TEXT, "characters of Python (JSON can be larger)");
    return PythonLiterals.toJson(unfenced(text), file);
  }

  private World table(String file, Consumer<TableBuilder> reader) {
    return World.of(file, ImportedRules.read(file, limits, normalize, reader));
  }

  private Reader open(String file) throws IOException {
    return TextFiles.open(documents, file, limits.fileBytes());
  }

  private String beginning(String file) {
    try (Reader text = open(file)) {
      char[] characters = new char[BEGINNING];
      return new String(characters, 0, IOUtils.read(text, characters));
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }

  private static String extension(String file) {
    int dot = file.lastIndexOf('.');
    return dot < 0 ? "" : file.substring(dot + 1).toLowerCase(Locale.ROOT);
  }
}

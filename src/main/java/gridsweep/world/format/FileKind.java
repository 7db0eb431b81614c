package gridsweep.world.format;

import java.util.regex.Pattern;

/** The kinds of file that hold a world. What a file contains counts for more than its extension. */
enum FileKind {
  TOML,
  MAP,
  CSV,
  JSON,
  PYTHON;

  private static final Pattern OWN_KEY =
      Pattern.compile("(?m)^\\h*+(?:\\[\\h*+states\\h*+[.\\]]|map\\h*+=)");
  private static final Pattern PASTED_MAP = Pattern.compile("map\\h*+=\\h*+\\[");
  private static final Pattern HEADER =
      Pattern.compile(
          "(?im)^(?=.*\\bp(?:rob\\w*)?\\W)(?=.*\\br(?:eward)?\\b)(?:[^,;|\\t\\n=\\[{]*+[,;|\\t]){3}");
  private static final Pattern ROWS = Pattern.compile("\\s*\\[\\s*\\[?\\s*\"");
  private static final Pattern LITERAL =
      Pattern.compile(
          "(?m)\\A\\s*+(?:\\{|\\[\\s*+\\{|(?:[\\[(]\\s*+|array){4})|^(?:[\\w.]++\\h*+[=:]\\h*+)?\\{\\s*+[-\\d('\"#]"
              + "|^(?:array\\()?\\[\\[\\[|^(?:P|T|transition\\w*+)\\h*+[=:]\\s*+(?:[\\w.]++\\()?\\s*+\\[");

  /** The kind of a file that has this extension and begins with this text. */
  static FileKind of(String extension, String beginning) {
    boolean isTable = extension.matches("[ct]sv");
    if (isTable && hasHeader(beginning)) {
      return CSV;
    }
    // In a .txt, map = [...] is a bare map that was pasted from Python.
    if (hasOwnKey(beginning)
        && !(extension.equals("txt") && PASTED_MAP.matcher(beginning).find())) {
      return TOML;
    }
    if (extension.equals("json") && ROWS.matcher(beginning).lookingAt()) {
      return MAP;
    }
    if (extension.equals("json") || LITERAL.matcher(beginning).find()) {
      return JsonModelReader.beginsAsJson(beginning) ? JSON : PYTHON;
    }
    if (isTable || (!extension.equals("toml") && hasHeader(beginning))) {
      return CSV;
    }
    return extension.equals("txt") ? MAP : TOML;
  }

  static boolean hasOwnKey(String text) {
    return OWN_KEY.matcher(text).find();
  }

  private static boolean hasHeader(String text) {
    return HEADER.matcher(text).find();
  }
}

package gridsweep.table;

import gridsweep.io.BadInputException;
import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A table of a TOML file, read by type. Every fault is a {@link BadInputException} that names the
 * file, the line and the key. A getter with no fallback requires its key.
 */
public final class TomlTable {
  private final TomlSource source;
  private final List<Object> path;
  private final Map<?, ?> entries;

  private TomlTable(TomlSource source, List<Object> path, Map<?, ?> entries) {
    this.source = source;
    this.path = path;
    this.entries = entries;
  }

  /** Parses a file's text; {@code source} is its name in messages. */
  public static TomlTable parse(String toml, String source) {
    TomlSource file = new TomlSource(toml, source);
    return new TomlTable(file, List.of(), file.parse());
  }

  public String source() {
    return source.name();
  }

  /** The keys, in the file's order. */
  public List<String> keys() {
    return entries.keySet().stream().map(String::valueOf).toList();
  }

  public boolean has(String key) {
    return entries.containsKey(key);
  }

  public boolean isTable(String key) {
    return entries.get(key) instanceof Map;
  }

  public boolean isList(String key) {
    return entries.get(key) instanceof List;
  }

  /** Refuses any other key, and offers the nearest of these. */
  public TomlTable allowOnly(Collection<String> valid) {
    for (Object entry : entries.keySet()) {
      String key = entry.toString();
      if (!valid.contains(key)) {
        throw error(key, Spelling.unknown("key", key, valid));
      }
    }
    return this;
  }

  /** The text as written, with its line ends: clean it before it is shown. */
  public String text(String key) {
    return as(String.class, key, required(key), "text in quotes");
  }

  public String text(String key, String fallback) {
    return has(key) ? text(key) : fallback;
  }

  /** Text that must be one of the choices. */
  public String choice(String key, Collection<String> choices) {
    String word = text(key);
    if (!choices.contains(word)) {
      throw error(key, Spelling.unknown(key, word, choices));
    }
    return word;
  }

  /** A finite number, which may be a fraction in quotes. */
  public double number(String key) {
    return toNumber(key, required(key));
  }

  public double number(String key, double fallback) {
    return has(key) ? number(key) : fallback;
  }

  public int integer(String key) {
    return toInteger(key, required(key));
  }

  public int integer(String key, int fallback) {
    return has(key) ? integer(key) : fallback;
  }

  public boolean flag(String key, boolean fallback) {
    return has(key) ? as(Boolean.class, key, required(key), "true or false") : fallback;
  }

  /** A list of texts, empty if the key is absent. */
  public List<String> texts(String key) {
    return list(key).stream().map(item -> as(String.class, key, item, "text in quotes")).toList();
  }

  /** A list of whole numbers, empty if the key is absent. */
  public List<Integer> integers(String key) {
    return list(key).stream().map(item -> toInteger(key, item)).toList();
  }

  /** A table inside this one, empty if the key is absent. */
  public TomlTable table(String key) {
    return inner(key, has(key) ? required(key) : Map.of(), pathTo(key));
  }

  /** A list of tables, as written with {@code [[key]]}; empty if the key is absent. */
  public List<TomlTable> tables(String key) {
    List<TomlTable> tables = new ArrayList<>();
    for (Object item : list(key)) {
      List<Object> itemPath = pathTo(key);
      itemPath.add(tables.size());
      tables.add(inner(key, item, itemPath));
    }
    return tables;
  }

  /** A fault at the line of a key, or of this table if the key is absent. */
  public BadInputException error(String key, String problem) {
    return BadInputException.at(source(), source.lineOf(has(key) ? pathTo(key) : path), problem);
  }

  /** The line of the file on which the value of a key begins. */
  public int firstLineOfValue(String key) {
    return source.firstLineOfValue(pathTo(key));
  }

  private TomlTable inner(String key, Object value, List<Object> innerPath) {
    return new TomlTable(
        source, innerPath, as(Map.class, key, value, "a table, as in { key = value }"));
  }

  private List<?> list(String key) {
    return has(key) ? as(List.class, key, required(key), "a list in [brackets]") : List.of();
  }

  private Object required(String key) {
    Object value = entries.get(key);
    if (value == null) {
      throw error(key, "the key " + PlainText.quote(key) + " is missing");
    }
    return value;
  }

  private double toNumber(String key, Object value) {
    double number = Double.NaN;
    if (value instanceof Double plain) {
      number = plain;
    } else if (value instanceof String text) {
      number = Numerals.parse(text);
    }
    if (!Double.isFinite(number)) {
      throw wrongType(key, value, "a number, or a fraction in quotes such as \"1/3\"");
    }
    return number;
  }

  private int toInteger(String key, Object value) {
    if (value instanceof Double number && number == number.intValue()) {
      return number.intValue();
    }
    throw wrongType(key, value, "a whole number");
  }

  private <T> T as(Class<T> type, String key, Object value, String expected) {
    if (!type.isInstance(value)) {
      throw wrongType(key, value, expected);
    }
    return type.cast(value);
  }

  private BadInputException wrongType(String key, @Nullable Object value, String expected) {
    String found = String.valueOf(value);
    if (value instanceof Map || value instanceof List) {
      found = value instanceof Map ? "a table" : "a list";
    } else if (value instanceof Double number) {
      found = Numerals.format(number);
    } else if (value instanceof String text) {
      found = PlainText.quote(text);
    }
    return error(key, PlainText.quote(key) + " takes " + expected + ", not " + found);
  }

  private List<Object> pathTo(String key) {
    List<Object> longer = new ArrayList<>(path);
    longer.add(key);
    return longer;
  }
}

package gridsweep.table;

import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import java.time.temporal.Temporal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.tomlj.MutableTomlTable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseOptions;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;

/**
 * A table of a TOML file, read by type. Every fault is a {@link BadInputException} that names the
 * file, the line and the key. A getter with no fallback requires its key.
 */
public final class TomlTable {
  private static final int LONGEST_MESSAGE = 200;
  private static final int BEGINNING = 1 << 16;

  private final String source;
  private final String text;
  private final int line;
  private final org.tomlj.TomlTable entries;

  private TomlTable(String source, String text, int line, org.tomlj.TomlTable entries) {
    this.source = source;
    this.text = text;
    this.line = line;
    this.entries = entries;
  }

  /** Parses a file's text; {@code source} is its name in messages. */
  public static TomlTable parse(String toml, String source) {
    // The parser goes on after an error, which takes minutes in a large file of another format.
    if (toml.length() > BEGINNING) {
      String beginning = toml.substring(0, BEGINNING);
      int lines = StringUtils.countMatches(beginning, '\n');
      int lastLine = BEGINNING - beginning.lastIndexOf('\n');
      // An error near the end may come from the cut.
      parse(beginning, source, at -> at.line() <= lines || at.column() < lastLine - BEGINNING / 2);
    }
    return new TomlTable(source, toml, 1, parse(toml, source, at -> true));
  }

  private static TomlParseResult parse(String toml, String source, Predicate<TomlPosition> counts) {
    TomlParseResult parsed =
        Toml.parse(toml, TomlParseOptions.sourceless().withMaxNestingDepth(Limits.NESTING));
    if (parsed.hasErrors() && counts.test(parsed.errors().get(0).position())) {
      TomlParseError first = parsed.errors().get(0);
      int line = first.position().line();
      String shown = lineText(toml, line);
      throw BadInputException.at(
          source,
          line,
          "this is not valid TOML: "
              + StringUtils.abbreviate(first.getMessage(), LONGEST_MESSAGE)
              + (shown.isEmpty() ? "" : " in " + PlainText.quote(shown)));
    }
    return parsed;
  }

  public String source() {
    return source;
  }

  /** The text of the whole file. */
  public String fileText() {
    return text;
  }

  /**
   * This table as a file, with new values at some paths of keys. A whole file keeps its comments.
   */
  public String rewritten(Map<List<String>, Object> changes) {
    MutableTomlTable copy =
        entries instanceof TomlParseResult ? Toml.parse(text) : MutableTomlTable.copyOf(entries);
    changes.forEach(copy::set);
    return copy.toToml();
  }

  /** The keys, in the file's order. */
  public List<String> keys() {
    return List.copyOf(entries.keySet());
  }

  public boolean has(String key) {
    return get(key) != null;
  }

  public boolean isTable(String key) {
    return get(key) instanceof org.tomlj.TomlTable;
  }

  public boolean isList(String key) {
    return get(key) instanceof TomlArray;
  }

  /** Refuses any other key, and offers the nearest of these. */
  public TomlTable allowOnly(Collection<String> valid) {
    for (String key : entries.keySet()) {
      if (!valid.contains(key)) {
        throw error(key, Spelling.unknown("key", key, valid));
      }
    }
    return this;
  }

  /** The text as written, with its line ends: clean it before it is shown. */
  public String text(String key) {
    return toText(key, value(key));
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
    return toNumber(key, value(key));
  }

  public double number(String key, double fallback) {
    return has(key) ? number(key) : fallback;
  }

  public int integer(String key) {
    return toInteger(key, value(key));
  }

  public int integer(String key, int fallback) {
    return has(key) ? integer(key) : fallback;
  }

  public boolean flag(String key, boolean fallback) {
    return has(key) ? as(Boolean.class, key, value(key), "true or false") : fallback;
  }

  /** A list of texts, empty if the key is absent. */
  public List<String> texts(String key) {
    return list(key, this::toText);
  }

  /** A list of whole numbers, empty if the key is absent. */
  public List<Integer> integers(String key) {
    return list(key, this::toInteger);
  }

  /** A table inside this one, empty if the key is absent. */
  public TomlTable table(String key) {
    return toTable(key, has(key) ? value(key) : new TomlValue(MutableTomlTable.create(), line));
  }

  /** A list of tables, as written with {@code [[key]]}; empty if the key is absent. */
  public List<TomlTable> tables(String key) {
    return list(key, this::toTable);
  }

  /** A fault at the line of a key, or of this table if the key is absent. */
  public BadInputException error(String key, String problem) {
    return BadInputException.at(source, lineOf(key), problem);
  }

  /** The line of an item of a list, or of a line of a text. Both count from 0. */
  public int lineOf(String key, int index) {
    if (get(key) instanceof TomlArray items) {
      return index < items.size() ? lineAt(items.inputPositionOf(index)) : lineOf(key);
    }
    String opening = lineText(text, lineOf(key));
    boolean startsBelow = opening.matches("[^=]*+=\\h*+(\"{3}|'{3})");
    return lineOf(key) + index + (startsBelow ? 1 : 0);
  }

  private int lineOf(String key) {
    return lineAt(entries.inputPositionOf(List.of(key)));
  }

  private static String lineText(String text, int line) {
    return text.lines().skip(line - 1L).findFirst().orElse("").strip();
  }

  private int lineAt(@Nullable TomlPosition position) {
    return position == null ? line : position.line();
  }

  private @Nullable Object get(String key) {
    return entries.get(List.of(key));
  }

  /** The value of a key, of whatever type. */
  public TomlValue value(String key) {
    Object value = get(key);
    if (value == null) {
      throw error(key, "the key " + PlainText.quote(key) + " is missing");
    }
    return new TomlValue(value, lineOf(key));
  }

  private <T> List<T> list(String key, BiFunction<String, TomlValue, T> convert) {
    if (!has(key)) {
      return List.of();
    }
    as(TomlArray.class, key, value(key), "a list in [brackets]");
    return value(key).items().stream().map(item -> convert.apply(key, item)).toList();
  }

  private TomlTable toTable(String key, TomlValue value) {
    String expected = "a table, as in { key = value }";
    return new TomlTable(
        source, text, value.line(), as(org.tomlj.TomlTable.class, key, value, expected));
  }

  private String toText(String key, TomlValue value) {
    return value.content() instanceof Temporal date
        ? date.toString()
        : as(String.class, key, value, "text in quotes");
  }

  private double toNumber(String key, TomlValue value) {
    double number = Double.NaN;
    if (value.content() instanceof Number plain) {
      number = plain.doubleValue() + 0.0;
    } else if (value.content() instanceof String quoted) {
      number = Numerals.parse(quoted);
    }
    if (!Double.isFinite(number)) {
      throw wrongType(key, value, "a number, or a fraction in quotes such as \"1/3\"");
    }
    return number;
  }

  private int toInteger(String key, TomlValue value) {
    if (value.content() instanceof Number number && number.doubleValue() == number.intValue()) {
      return number.intValue();
    }
    throw wrongType(key, value, "a whole number");
  }

  private <T> T as(Class<T> type, String key, TomlValue value, String expected) {
    if (!type.isInstance(value.content())) {
      throw wrongType(key, value, expected);
    }
    return type.cast(value.content());
  }

  private BadInputException wrongType(String key, TomlValue value, String expected) {
    return BadInputException.at(
        source,
        value.line(),
        PlainText.quote(key) + " takes " + expected + ", not " + value.shown());
  }
}

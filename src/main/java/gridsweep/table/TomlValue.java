package gridsweep.table;

import gridsweep.text.PlainText;
import java.util.List;
import java.util.stream.IntStream;
import org.tomlj.TomlArray;

/** A value of a TOML file with its line: a number, a text, a flag, a list or a table. */
public record TomlValue(Object content, int line) {
  public boolean isList() {
    return content instanceof TomlArray;
  }

  /** The items of a list. Anything else is a list of one. */
  public List<TomlValue> items() {
    return content instanceof TomlArray items
        ? IntStream.range(0, items.size())
            .mapToObj(i -> new TomlValue(items.get(i), items.inputPositionOf(i).line()))
            .toList()
        : List.of(this);
  }

  /** The value as a message names it. */
  public String shown() {
    if (content instanceof org.tomlj.TomlTable) {
      return "a table";
    }
    if (content instanceof String quoted) {
      return PlainText.quote(quoted);
    }
    return isList() ? "a list" : content.toString();
  }
}

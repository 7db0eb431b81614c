package gridsweep.table;

import gridsweep.io.Limits;
import java.util.ArrayList;
import java.util.List;
import org.tomlj.MutableTomlTable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlComment;
import org.tomlj.TomlElement;
import org.tomlj.TomlEntry;
import org.tomlj.TomlKeyValue;
import org.tomlj.TomlParseOptions;

/** Carries the comments of a TOML file over to a text that was written afresh. */
public final class TomlComments {
  private TomlComments() {}

  /**
   * Returns the new text with every comment of the old one. A comment stays with its key, or moves
   * down to the next key that is still there.
   */
  public static String carry(String from, String to) {
    org.tomlj.TomlTable old =
        Toml.parse(from, TomlParseOptions.sourceless().withMaxNestingDepth(Limits.NESTING));
    if (inside(old).isEmpty()) {
      return to;
    }
    MutableTomlTable fresh = Toml.parse(to);
    carry(old, fresh, to);
    return fresh.toToml();
  }

  private static void carry(org.tomlj.TomlTable from, MutableTomlTable to, String text) {
    List<String> above = new ArrayList<>();
    for (TomlElement element : from.elements()) {
      if (element instanceof TomlKeyValue entry && to.contains(List.of(entry.key()))) {
        List<String> key = List.of(entry.key());
        for (TomlComment comment : entry.comments()) {
          if (comment.placement() == TomlComment.Placement.AFTER) {
            to.setComment(key, comment);
          } else {
            above.addAll(comment.lines());
          }
        }
        boolean section = text.contains("\n[" + entry.key() + "]\n") && to.isTable(key);
        if (section && entry.value().get() instanceof org.tomlj.TomlTable inner) {
          carry(inner, to.getOrCreateTable(key), "");
        } else {
          above.addAll(inside(entry.value().get()));
        }
        if (!above.isEmpty()) {
          to.setCommentAbove(key, List.copyOf(above));
          above.clear();
        }
      } else {
        above.addAll(lines(element));
      }
    }
    if (!above.isEmpty()) {
      to.addComment(above);
    }
  }

  /** Returns the lines of the comments within a table or a list. */
  private static List<String> inside(Object value) {
    List<TomlElement> elements =
        value instanceof org.tomlj.TomlTable table
            ? table.elements()
            : value instanceof TomlArray array ? array.elements() : List.of();
    return elements.stream().flatMap(element -> lines(element).stream()).toList();
  }

  private static List<String> lines(TomlElement element) {
    List<String> lines = new ArrayList<>();
    if (element instanceof TomlComment comment) {
      lines.addAll(comment.lines());
    } else if (element instanceof TomlEntry entry) {
      entry.comments().forEach(comment -> lines.addAll(comment.lines()));
      lines.addAll(inside(entry.value().get()));
    }
    return lines;
  }
}

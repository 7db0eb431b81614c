package gridsweep.lesson;

import gridsweep.io.Documents;
import gridsweep.lesson.file.BuiltInFolder;
import gridsweep.lesson.file.FileText;
import gridsweep.table.TomlTable;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Terms and symbols, each with its meaning, in the order in which lessons meet them. */
public record Glossary(List<Entry> entries) {
  static final String FILE = "glossary.toml";

  /** A term, perhaps with other names after commas, and what it means. */
  public record Entry(String term, String meaning) {
    boolean occursIn(String text) {
      return Stream.of(term.split(", ", -1))
          .map(
              name ->
                  Pattern.compile(
                      "(?iu)(?<![\\p{L}'])"
                          + Pattern.quote(name)
                          + "(s?(?!\\p{L})|(?<=\\p{L}{5}))"))
          .anyMatch(name -> name.matcher(text).find());
    }
  }

  public static Glossary builtIn() {
    return new Glossary(List.of()).plus(new BuiltInFolder());
  }

  /** Adds the entries of a folder's glossary, if it has one. */
  Glossary plus(Documents folder) {
    if (!folder.exists(FILE)) {
      return this;
    }
    TomlTable table = Campaign.table(folder, FILE);
    Stream<Entry> more =
        table.keys().stream()
            .map(term -> new Entry(FileText.paragraph(term), FileText.paragraph(table.text(term))));
    return new Glossary(Stream.concat(entries.stream(), more).toList());
  }

  /** Returns the entries that a text uses. */
  public List<Entry> usedIn(String text) {
    return entries.stream().filter(entry -> entry.occursIn(text)).toList();
  }
}

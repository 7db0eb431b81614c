package gridsweep.lesson.file;

import gridsweep.lesson.formula.Scope;
import gridsweep.lesson.formula.Template;
import gridsweep.lesson.formula.Values;
import gridsweep.table.TomlTable;
import gridsweep.text.PlainText;

/** A text in a lesson file, with formulas in braces. */
public record FileText(Template template, FileKey place) {
  static FileText read(TomlTable table, String key) {
    return parse(table.text(key), new FileKey(table, key));
  }

  static FileText orEmpty(TomlTable table, String key) {
    return parse(table.text(key, ""), new FileKey(table, key));
  }

  public static FileText parse(String text, FileKey place) {
    return new FileText(place.blamed(() -> new Template(text)), place);
  }

  /** Returns prose as one paragraph, however the file breaks its lines. */
  public static String flowing(String text) {
    return PlainText.clean(text.strip().replaceAll("\\s+", " "));
  }

  public String shown(Scope scope) {
    return flowing(place.blamed(() -> template.fill(scope.afresh(), Values::shown)));
  }

  public String exact(Scope scope) {
    return place.blamed(() -> template.fill(scope.afresh(), Values::exact));
  }
}

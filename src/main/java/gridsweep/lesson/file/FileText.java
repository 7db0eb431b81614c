package gridsweep.lesson.file;

import gridsweep.formula.Scope;
import gridsweep.formula.Template;
import gridsweep.formula.Values;
import gridsweep.table.TomlTable;
import gridsweep.text.PlainText;
import java.util.List;

/** A text in a lesson file, with formulas in braces. */
public record FileText(Template template, FileKey location) {
  public static FileText read(TomlTable table, String key) {
    return parse(table.text(key), new FileKey(table, key));
  }

  static FileText orEmpty(TomlTable table, String key) {
    return parse(table.text(key, ""), new FileKey(table, key));
  }

  public static FileText parse(String text, FileKey location) {
    return new FileText(location.locate(() -> new Template(text)), location);
  }

  /** Returns prose as one paragraph, however the file breaks its lines. */
  public static String paragraph(String text) {
    return PlainText.clean(text.strip().replaceAll("\\s+", " "));
  }

  public String shown(Scope scope) {
    return paragraph(location.locate(() -> template.fill(scope.withNewBudget(), Values::shown)));
  }

  public List<Object> values(Scope scope) {
    return location.locate(() -> template.values(scope.withNewBudget()));
  }

  public String exact(Scope scope) {
    return location.locate(() -> template.fill(scope.withNewBudget(), Values::exact));
  }
}

package gridsweep.lesson;

import gridsweep.lesson.formula.Scope;
import gridsweep.lesson.formula.Template;
import gridsweep.lesson.formula.Values;
import gridsweep.table.TomlTable;
import gridsweep.text.PlainText;

/** A text in a lesson file, with formulas in braces. */
record Text(Template template, Place place) {
  static Text read(TomlTable table, String key) {
    return parse(table.text(key), new Place(table, key));
  }

  static Text orEmpty(TomlTable table, String key) {
    return parse(table.text(key, ""), new Place(table, key));
  }

  static Text parse(String text, Place place) {
    return new Text(place.blamed(() -> new Template(text)), place);
  }

  /** Returns prose as one paragraph, however the file breaks its lines. */
  static String flowing(String text) {
    return PlainText.clean(text.strip().replaceAll("\\s+", " "));
  }

  String shown(Scope scope) {
    return flowing(place.blamed(() -> template.fill(scope.afresh(), Values::shown)));
  }

  String exact(Scope scope) {
    return place.blamed(() -> template.fill(scope.afresh(), Values::exact));
  }
}

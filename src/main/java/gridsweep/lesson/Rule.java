package gridsweep.lesson;

import gridsweep.lesson.formula.Formula;
import gridsweep.lesson.formula.Scope;
import gridsweep.lesson.formula.Values;
import gridsweep.table.TomlTable;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A formula in a lesson file. */
record Rule(Formula formula, Place place) {
  static Rule read(TomlTable table, String key) {
    return parse(table.text(key), new Place(table, key));
  }

  static Optional<Rule> optional(TomlTable table, String key) {
    return table.has(key) ? Optional.of(read(table, key)) : Optional.empty();
  }

  static Rule parse(String text, Place place) {
    return new Rule(place.blamed(() -> Formula.parse(text)), place);
  }

  /** Reads a table of names and their formulas, in the file's order. */
  static List<Rule> definitions(TomlTable table) {
    return table.keys().stream().map(name -> read(table, name)).toList();
  }

  /** Adds definitions to a scope; each may use those before it. */
  static Scope define(List<Rule> definitions, Scope scope) {
    Scope wider = scope;
    for (Rule rule : definitions) {
      wider = wider.with(rule.place().key(), rule.value(wider));
    }
    return wider;
  }

  Object value(Scope scope) {
    return as(scope, value -> value);
  }

  boolean holds(Scope scope) {
    return as(scope, Values::holds);
  }

  <T> T as(Scope scope, Function<Object, T> read) {
    return place.blamed(() -> read.apply(formula.value(scope.afresh())));
  }
}

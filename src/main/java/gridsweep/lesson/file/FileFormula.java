package gridsweep.lesson.file;

import gridsweep.lesson.formula.Formula;
import gridsweep.lesson.formula.Scope;
import gridsweep.lesson.formula.Values;
import gridsweep.table.TomlTable;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A formula in a lesson file. */
public record FileFormula(Formula formula, FileKey place) {
  static FileFormula read(TomlTable table, String key) {
    return parse(table.text(key), new FileKey(table, key));
  }

  static Optional<FileFormula> optional(TomlTable table, String key) {
    return table.has(key) ? Optional.of(read(table, key)) : Optional.empty();
  }

  static FileFormula parse(String text, FileKey place) {
    return new FileFormula(place.blamed(() -> Formula.parse(text)), place);
  }

  /** Reads a table of names and their formulas, in the file's order. */
  public static List<FileFormula> definitions(TomlTable table) {
    return table.keys().stream().map(name -> read(table, name)).toList();
  }

  /** Adds definitions to a scope; each may use those before it. */
  public static Scope define(List<FileFormula> definitions, Scope scope) {
    Scope wider = scope;
    for (FileFormula rule : definitions) {
      wider = wider.with(rule.place().key(), rule.value(wider));
    }
    return wider;
  }

  public Object value(Scope scope) {
    return as(scope, value -> value);
  }

  public boolean holds(Scope scope) {
    return as(scope, Values::holds);
  }

  public <T> T as(Scope scope, Function<Object, T> read) {
    return place.blamed(() -> read.apply(formula.value(scope.afresh())));
  }
}

package gridsweep.lesson.file;

import gridsweep.formula.Formula;
import gridsweep.formula.Scope;
import gridsweep.formula.Values;
import gridsweep.table.TomlTable;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A formula in a lesson file. */
public record FileFormula(Formula formula, FileKey location) {
  public static FileFormula read(TomlTable table, String key) {
    return parse(table.text(key), new FileKey(table, key));
  }

  public static Optional<FileFormula> optional(TomlTable table, String key) {
    return table.has(key) ? Optional.of(read(table, key)) : Optional.empty();
  }

  public static FileFormula parse(String text, FileKey location) {
    return new FileFormula(location.locate(() -> Formula.parse(text)), location);
  }

  /** Reads a table of names and their formulas, in the file's order. */
  public static List<FileFormula> definitions(TomlTable table) {
    return table.keys().stream().map(name -> read(table, name)).toList();
  }

  /** Adds definitions to a scope; each may use those before it. */
  public static Scope define(List<FileFormula> definitions, Scope scope) {
    Scope wider = scope;
    for (FileFormula definition : definitions) {
      wider = wider.with(definition.location().name(), definition.value(wider));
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
    return location.locate(() -> read.apply(formula.value(scope.withNewBudget())));
  }
}

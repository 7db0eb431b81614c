package gridsweep.lesson.file;

import gridsweep.command.CommandException;
import gridsweep.io.BadInputException;
import gridsweep.lesson.formula.FormulaException;
import gridsweep.solver.NoAnswerException;
import gridsweep.table.TomlTable;
import java.util.List;
import java.util.function.Supplier;

/** A key of a lesson file, whose line is named by any fault in its value. */
public record FileKey(TomlTable table, String name) {
  /** Does some work with the value, and adds this key's file and line to any fault. */
  public <T> T locate(Supplier<T> work) {
    try {
      return work.get();
    } catch (FormulaException | CommandException | BadInputException | NoAnswerException e) {
      String problem = String.valueOf(e.getMessage());
      boolean placed =
          e instanceof BadInputException && problem.startsWith(table.source() + ", line ");
      throw placed ? e : fault(problem);
    }
  }

  public BadInputException fault(String problem) {
    return table.error(name, name + ": " + problem);
  }

  /** Returns the key's one text or its list of them; none if it is absent. */
  List<String> texts() {
    return table.has(name) && !table.isList(name) ? List.of(table.text(name)) : table.texts(name);
  }
}

package gridsweep.lesson.file;

import gridsweep.command.CommandException;
import gridsweep.io.BadInputException;
import gridsweep.lesson.formula.FormulaException;
import gridsweep.solver.NoAnswerException;
import gridsweep.table.TomlTable;
import java.util.List;
import java.util.function.Supplier;

/** A key of a lesson file, which takes the blame for whatever goes wrong with its value. */
public record FileKey(TomlTable table, String key) {
  public <T> T blamed(Supplier<T> work) {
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
    return table.error(key, key + ": " + problem);
  }

  /** Returns the key's one text or its list of them; none if it is absent. */
  List<String> texts() {
    return table.has(key) && !table.isList(key) ? List.of(table.text(key)) : table.texts(key);
  }
}

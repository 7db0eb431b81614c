package gridsweep.lesson.file;

import gridsweep.command.CommandException;
import gridsweep.formula.FormulaException;
import gridsweep.io.BadInputException;
import gridsweep.solver.NoAnswerException;
import gridsweep.table.TomlTable;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * A key of a lesson file, whose line is named by any fault in its value.
 *
 * @param index one item of its list, or -1 for the whole value
 */
public record FileKey(TomlTable table, String name, int index) {
  public FileKey(TomlTable table, String name) {
    this(table, name, -1);
  }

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
    return index < 0
        ? table.error(name, name + ": " + problem)
        : BadInputException.at(table.source(), table.lineOf(name, index), name + ": " + problem);
  }

  /** Reads each of the key's texts, together with its own location. */
  <T> List<T> each(BiFunction<String, FileKey, T> read) {
    List<String> texts = texts();
    return IntStream.range(0, texts.size())
        .mapToObj(
            i -> read.apply(texts.get(i), table.isList(name) ? new FileKey(table, name, i) : this))
        .toList();
  }

  /** Returns the key's one text or its list of them; none if it is absent. */
  List<String> texts() {
    return table.has(name) && !table.isList(name) ? List.of(table.text(name)) : table.texts(name);
  }
}

package gridsweep.lesson.task;

import gridsweep.formula.FormulaException;
import gridsweep.formula.Scope;
import gridsweep.formula.Values;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Task.Display;
import gridsweep.lesson.file.FileFormula;
import gridsweep.solver.Model;
import gridsweep.table.TomlTable;
import gridsweep.view.board.Cells;
import gridsweep.view.board.Mark;
import gridsweep.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A stage's {@code board}: formulas for the numbers, the arrows and the trail that it shows. */
final class FormulaBoard {
  private final String title;
  private final Map<String, FileFormula> formulas = new HashMap<>();
  private @Nullable Scope workedOutIn;
  private Map<Integer, Object> numbers = Map.of();
  private Map<Integer, Object> arrows = Map.of();
  private Set<Integer> trail = Set.of();

  FormulaBoard(TomlTable table) {
    table.allowOnly(List.of("title", "numbers", "arrows", "trail"));
    title = table.text("title");
    Stream.of("numbers", "arrows", "trail")
        .filter(table::has)
        .forEach(key -> formulas.put(key, FileFormula.read(table, key)));
  }

  /** Lays the formulas' results over a task's own cells. */
  Display over(Cells own, Attempt attempt) {
    update(attempt);
    Model model = attempt.lab().world().model();
    Cells cells =
        new Cells() {
          @Override
          public double value(int state) {
            return numbers.isEmpty() ? own.value(state) : (double) numbers.getOrDefault(state, 0.0);
          }

          @Override
          public String label(int state, int width) {
            String brief = Values.shown(value(state));
            return brief.matches("-?\\d+") && brief.length() <= width
                ? brief
                : Cells.super.label(state, width);
          }

          @Override
          public int[] actions(int state) {
            Object arrow = arrows.get(state);
            return arrow == null
                ? own.actions(state)
                : IntStream.of(model.action(state, Values.exact(arrow)))
                    .filter(action -> action >= 0)
                    .toArray();
          }

          @Override
          public Mark mark(int state) {
            return trail.contains(state) && !model.terminal(state) ? Mark.TRAIL : own.mark(state);
          }
        };
    return new Display(cells, title);
  }

  /** A formula may run a whole algorithm, so it is worked out for each move and not each frame. */
  @SuppressWarnings("ReferenceEquality")
  private void update(Attempt attempt) {
    if (attempt.scope() == workedOutIn) {
      return;
    }
    World world = attempt.lab().world();
    numbers = byState("numbers", attempt);
    arrows = byState("arrows", attempt);
    FileFormula way = formulas.get("trail");
    if (way != null) {
      trail =
          way.as(
              attempt.scope(),
              names ->
                  Values.list(names).stream()
                      .map(Values::exact)
                      .filter(name -> !name.equals("end"))
                      .map(world::state)
                      .collect(Collectors.toSet()));
    }
    workedOutIn = attempt.scope();
  }

  private Map<Integer, Object> byState(String key, Attempt attempt) {
    FileFormula formula = formulas.get(key);
    if (formula == null) {
      return Map.of();
    }
    Model model = attempt.lab().world().model();
    int[] states = IntStream.range(0, model.states()).filter(s -> !model.terminal(s)).toArray();
    return formula.as(
        attempt.scope(),
        value -> {
          List<?> items = Values.list(value);
          if (items.size() != states.length) {
            throw new FormulaException("it needs one item for each of the states");
          }
          Map<Integer, Object> byState = new HashMap<>();
          for (int place = 0; place < states.length; place++) {
            Object item = items.get(place);
            byState.put(states[place], key.equals("numbers") ? Values.number(item) : item);
          }
          return byState;
        });
  }
}

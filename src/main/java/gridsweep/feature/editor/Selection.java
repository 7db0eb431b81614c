package gridsweep.feature.editor;

import gridsweep.command.CommandException;
import gridsweep.solver.Model;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Some states, as the user names them: {@code all}, one name, or a name whose parts may be ranges
 * or stars, such as {@code 1,2..5} and {@code 17..21,*,hard}.
 */
final class Selection {
  private static final Pattern RANGE = Pattern.compile("(-?\\d{1,9})(?:\\.\\.(-?\\d{1,9}))?");
  private static final Pattern WHOLE = Pattern.compile("-?\\d{1,9}");

  /** Rows or columns from {@code first} to {@code last}, both included. */
  record IndexRange(int first, int last) {
    int size() {
      return last - first + 1;
    }
  }

  private final String text;
  private final List<String> parts;

  Selection(String text) {
    this.text = text;
    parts = List.of((text.equalsIgnoreCase("all") ? "*,*" : text).split(",", -1));
  }

  /** Returns the non-terminal states that are meant; there is at least one. */
  int[] states(World world) {
    Model model = world.model();
    int named = model.state(text);
    if (named >= 0 && model.terminal(named)) {
      throw new CommandException("The episode ends at " + text + ": no action, and the value 0.");
    }
    IntStream meant = named >= 0 ? IntStream.of(named) : matching(world);
    int[] states = meant.filter(state -> !model.terminal(state)).toArray();
    if (states.length == 0) {
      throw new CommandException(
          "No state with an action matches "
              + text
              + ". States run from "
              + model.stateName(0)
              + " to "
              + model.stateName(model.states() - 1)
              + "; a part may be * or a range such as 1..3.");
    }
    return states;
  }

  private IntStream matching(World world) {
    Board board = world.board();
    Model model = world.model();
    if (world.level().isPresent()) {
      IndexRange rows = rows(board);
      IndexRange columns = columns(board);
      return IntStream.rangeClosed(rows.first(), rows.last())
          .flatMap(
              row ->
                  IntStream.rangeClosed(columns.first(), columns.last())
                      .map(column -> board.stateAt(0, row, column)))
          .filter(state -> state >= 0);
    }
    List<Predicate<String>> tests = parts.stream().map(Selection::test).toList();
    return IntStream.range(0, model.states())
        .filter(state -> passes(model.stateName(state), tests));
  }

  private boolean passes(String name, List<Predicate<String>> tests) {
    String[] fields = name.split(",", -1);
    return IntStream.range(0, tests.size())
        .allMatch(i -> i < fields.length ? tests.get(i).test(fields[i]) : parts.get(i).equals("*"));
  }

  private static Predicate<String> test(String part) {
    return range(part)
        .<Predicate<String>>map(
            span ->
                field ->
                    WHOLE.matcher(field).matches()
                        && span.first() <= Integer.parseInt(field)
                        && Integer.parseInt(field) <= span.last())
        .orElse(field -> part.equals("*") || part.equalsIgnoreCase(field));
  }

  private static Optional<IndexRange> range(String part) {
    Matcher range = RANGE.matcher(part);
    if (!range.matches()) {
      return Optional.empty();
    }
    int from = Integer.parseInt(range.group(1));
    int to = range.group(2) == null ? from : Integer.parseInt(range.group(2));
    return Optional.of(new IndexRange(Math.min(from, to), Math.max(from, to)));
  }

  IndexRange rows(Board map) {
    return span(0, map.rows(), "Rows");
  }

  IndexRange columns(Board map) {
    return span(1, map.columns(), "Columns");
  }

  private IndexRange span(int part, int size, String what) {
    if (parts.size() != 2) {
      throw malformed();
    }
    IndexRange span =
        parts.get(part).equals("*")
            ? new IndexRange(0, size - 1)
            : range(parts.get(part)).orElseThrow(this::malformed);
    if (span.first() < 0 || span.last() >= size) {
      throw new CommandException(
          text + " is off the map. " + what + " run from 0 to " + (size - 1) + ".");
    }
    return span;
  }

  private CommandException malformed() {
    return new CommandException(
        "Instead of \"" + text + "\", name cells as row,column: 1,2 or 1,2..5 or *,0 or all.");
  }
}

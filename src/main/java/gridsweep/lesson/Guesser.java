package gridsweep.lesson;

import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.CommandTable;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Task;
import gridsweep.lesson.attempt.TaskInput;
import gridsweep.view.board.Cells;
import gridsweep.view.board.Viewport;
import gridsweep.world.board.Board;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** A player who has not read the task, and presses its keys at random, on random cells. */
public final class Guesser implements TaskInput {
  private static final int MOST_PRESSES = 80;
  private static final int LARGEST_NUMBER = 20;

  private final Attempt attempt;
  private final Random random;
  private final Viewport viewport = new Viewport();

  public Guesser(Attempt attempt, Random random) {
    this.attempt = attempt;
    this.random = random;
  }

  /** Presses keys until the attempt is judged, and tells whether it came to that. */
  public boolean guess() {
    Object before = attempt.judgement().orElse(null);
    for (int presses = 0; presses < MOST_PRESSES && !attempt.over(); presses++) {
      Board board = attempt.lab().world().board();
      viewport.place(
          random.nextInt(board.layers()),
          random.nextInt(board.rows()),
          random.nextInt(board.columns()));
      CommandTable keys = new CommandTable(attempt.task().keys(attempt, this));
      List<Command.Binding> bindings = keys.over(attempt.commands()).bindings();
      if (bindings.isEmpty()) {
        return false;
      }
      try {
        keys.over(attempt.commands()).execute(bindings.get(random.nextInt(bindings.size())).line());
      } catch (CommandException refused) {
        // The screen would show it, and the guesser would not read it.
      }
      attempt.settle();
      if (attempt.judgement().filter(now -> !now.equals(before)).isPresent()) {
        return true;
      }
    }
    return false;
  }

  @Override
  public String enter(String line) {
    return attempt.commands().execute(line);
  }

  @Override
  public String handIn(String line, boolean deliberate) {
    return enter(line);
  }

  @Override
  public String prompt(String initial) {
    return "";
  }

  @Override
  public Optional<String> ask(String label, String initial) {
    return Optional.of(String.valueOf(random.nextInt(-LARGEST_NUMBER, LARGEST_NUMBER + 1)));
  }

  @Override
  public int state() {
    return attempt
        .lab()
        .world()
        .board()
        .stateAt(viewport.layer(), viewport.row(), viewport.column());
  }

  @Override
  public Viewport viewport() {
    return viewport;
  }

  @Override
  public List<Command> cursorKeys() {
    return List.of();
  }

  @Override
  public Cells cells() {
    return attempt.task().display(attempt).map(Task.Display::cells).orElse(state -> Double.NaN);
  }
}

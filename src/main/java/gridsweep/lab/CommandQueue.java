package gridsweep.lab;

import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.CommandTable;
import gridsweep.io.BadInputException;
import gridsweep.lab.runtime.BackgroundTask;
import gridsweep.lab.runtime.UserContext;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Keeps slow commands from holding the screen. A command that needs a slow result is put off until
 * a background task has it, and then run again. Later commands wait behind it, in order.
 */
final class CommandQueue {
  private static final String WAIT = "Working on it…";

  /** Ends a command that has changed nothing yet. */
  private static final class NotReadyException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final UserContext context;
  private final Deque<String> lines = new ArrayDeque<>();
  private final Map<String, BackgroundTask<?>> tasks = new HashMap<>();
  private boolean inCommand;
  private boolean resuming;

  CommandQueue(UserContext context) {
    this.context = context;
  }

  /** Wraps a command so that it takes its turn, and waits while the lab is busy. */
  Command queued(Command row, BooleanSupplier busy) {
    return row.doing(
        arguments -> {
          if (inCommand) {
            return row.action().run(arguments);
          }
          if (!resuming && (!lines.isEmpty() || busy.getAsBoolean())) {
            lines.addLast(arguments.line());
            return WAIT;
          }
          inCommand = true;
          boolean done = true;
          try {
            return row.action().run(arguments);
          } catch (NotReadyException e) {
            done = false;
            lines.addFirst(arguments.line());
            return WAIT;
          } finally {
            inCommand = false;
            if (done) {
              tasks.clear();
            }
          }
        });
  }

  /** See {@link Lab#prepared}. */
  <T> T prepared(String purpose, Class<T> type, Supplier<T> slow) {
    if (!inCommand) {
      return slow.get();
    }
    BackgroundTask<?> task =
        tasks.computeIfAbsent(
            purpose, key -> new BackgroundTask<>(context, purpose, () -> orRefusal(slow)));
    if (task.pending()) {
      throw new NotReadyException();
    }
    Object result =
        task.result().orElseThrow(() -> new CommandException(task.failure().orElse(WAIT)));
    if (result instanceof RuntimeException refusal) {
      throw refusal;
    }
    return type.cast(result);
  }

  private static Object orRefusal(Supplier<?> slow) {
    try {
      return slow.get();
    } catch (CommandException | BadInputException refusal) {
      return refusal;
    }
  }

  long millisUntilDue() {
    return lines.isEmpty()
        ? Activity.IDLE
        : tasks.values().stream().mapToLong(BackgroundTask::millisUntilDue).max().orElse(0);
  }

  boolean isEmpty() {
    return lines.isEmpty();
  }

  /** Runs the first line if what it needs is ready, and returns its reply, or "". */
  String work(CommandTable commands, boolean paced) {
    tasks.values().forEach(task -> task.await(paced ? 0 : Long.MAX_VALUE));
    if (millisUntilDue() > 0) {
      return "";
    }
    resuming = true;
    try {
      return commands.execute(lines.removeFirst());
    } catch (CommandException | BadInputException e) {
      tasks.clear();
      return String.valueOf(e.getMessage());
    } finally {
      resuming = false;
    }
  }

  void clear() {
    lines.clear();
    tasks.values().forEach(BackgroundTask::cancel);
    tasks.clear();
  }
}

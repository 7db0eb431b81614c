package gridsweep.lesson.file;

import gridsweep.formula.Scope;
import gridsweep.formula.Values;
import gridsweep.table.TomlTable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Command lines in a lesson file. A line may hold several commands between semicolons, and may
 * begin with {@code until TEST:} or {@code for NAME in LIST:}.
 */
public record LessonScript(List<Step> steps, FileKey location) {
  private static final int MOST_COMMANDS = 5000;
  private static final Pattern LOOP =
      Pattern.compile("(?s)\\s*(?:until|for (\\w+) in) ([^:]+):(.*)");

  /** A line. For {@code until}, {@code loop} is the test; for {@code for}, it is the list. */
  record Step(FileText line, @Nullable FileFormula loop, @Nullable String name) {}

  public static LessonScript read(TomlTable table, String key) {
    FileKey location = new FileKey(table, key);
    return new LessonScript(location.each(LessonScript::step), location);
  }

  /** Returns this script, or if the file has none, one of this line. */
  public LessonScript orElse(String line) {
    return location.table().has(location.name()) ? this : of(line, location);
  }

  public static LessonScript of(String line, FileKey location) {
    return new LessonScript(List.of(step(line, location)), location);
  }

  private static Step step(String line, FileKey location) {
    Matcher loop = LOOP.matcher(line);
    return loop.matches()
        ? new Step(
            FileText.parse(loop.group(3), location),
            FileFormula.parse(loop.group(2), location),
            loop.group(1))
        : new Step(FileText.parse(line, location), null, null);
  }

  /** Begins to run it. Each line is filled in only when its turn comes. */
  public Execution start(Supplier<Scope> scope, Consumer<String> execute) {
    return new Execution(scope, execute);
  }

  /** A script under way. */
  public final class Execution {
    private final Supplier<Scope> scope;
    private final Consumer<String> execute;
    private final Deque<Step> left = new ArrayDeque<>(steps);
    private final Deque<String> ready = new ArrayDeque<>();
    private FileKey current = location;
    private int taken;

    private Execution(Supplier<Scope> scope, Consumer<String> execute) {
      this.scope = scope;
      this.execute = execute;
    }

    /** Runs the next command, and tells whether there was one. */
    public boolean next() {
      while (ready.isEmpty() && !left.isEmpty()) {
        expand(left.remove(), scope.get());
      }
      if (ready.isEmpty()) {
        return false;
      }
      return current.locate(
          () -> {
            execute.accept(ready.remove());
            return true;
          });
    }

    private void expand(Step step, Scope now) {
      current = step.line().location();
      FileFormula loop = step.loop();
      String name = step.name();
      if (loop == null) {
        add(step.line().exact(now));
      } else if (name != null) {
        Values.list(loop.value(now)).forEach(item -> add(step.line().exact(now.with(name, item))));
      } else if (!loop.holds(now)) {
        add(step.line().exact(now));
        left.push(step);
      }
    }

    private void add(String commands) {
      for (String command : commands.split(";", -1)) {
        ready.add(command.strip());
        if (++taken > MOST_COMMANDS) {
          throw current.fault("this does not end within 5,000 commands");
        }
      }
    }
  }
}

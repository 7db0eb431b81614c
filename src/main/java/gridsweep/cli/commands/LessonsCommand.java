package gridsweep.cli.commands;

import gridsweep.app.lesson.LessonScreen;
import gridsweep.cli.options.FormatOption;
import gridsweep.cli.options.LessonFolder;
import gridsweep.cli.output.OutputTable;
import gridsweep.cli.process.Environment;
import gridsweep.cli.process.ExitStatus;
import gridsweep.io.BadInputException;
import gridsweep.lab.runtime.UserContext;
import gridsweep.lesson.Campaign;
import gridsweep.lesson.Lesson;
import gridsweep.lesson.Verifier;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "lessons",
    description = "List the lessons, or check a folder of your own.",
    footer = {"  gridsweep lessons", "  gridsweep lessons my-course --verify"})
final class LessonsCommand implements Callable<Integer> {
  private static final List<String> COLUMNS = List.of("number", "id", "chapter", "title", "tasks");
  private static final long[] SEEDS = {1, 2, 3};

  private final Environment environment;

  @Parameters(
      paramLabel = "DIR",
      arity = "0..1",
      description = "A folder of lesson files. Default: the built-in campaign.")
  private @Nullable Path directory;

  @Option(
      names = "--verify",
      description = "Play every solution and wrong attempt, on several seeds.")
  private boolean verify;

  @Mixin private FormatOption format = new FormatOption();

  LessonsCommand(Environment environment) {
    this.environment = environment;
  }

  private List<String> faults(Lesson lesson) {
    UserContext host = UserContext.alone(environment.directory());
    return new Verifier(lesson, host, LessonScreen::fits).faults(SEEDS);
  }

  @Override
  public Integer call() throws IOException {
    List<BadInputException> unread = new ArrayList<>();
    Campaign campaign =
        directory == null
            ? Campaign.builtIn()
            : LessonFolder.read(environment, directory, unread::add);
    unread.forEach(fault -> environment.err().println(fault.getMessage()));
    Iterator<List<String>> verdicts =
        (verify ? campaign.lessons() : List.<Lesson>of())
            .parallelStream().map(this::faults).toList().iterator();
    List<List<Object>> rows = new ArrayList<>();
    boolean sound = true;
    for (Campaign.Chapter chapter : campaign.chapters()) {
      for (Lesson lesson : chapter.lessons()) {
        List<Object> row =
            new ArrayList<>(
                List.of(
                    rows.size() + 1, lesson.id(), chapter.title(), lesson.title(), lesson.tasks()));
        if (verify) {
          List<String> faults = verdicts.next();
          faults.forEach(environment.err()::println);
          sound &= faults.isEmpty();
          row.add(faults.isEmpty());
        }
        rows.add(row);
      }
    }
    List<String> columns =
        verify ? Stream.concat(COLUMNS.stream(), Stream.of("verified")).toList() : COLUMNS;
    new OutputTable(columns, rows).write(format.format().writer(environment), format.format());
    return !unread.isEmpty() ? ExitStatus.BAD_INPUT : sound ? ExitStatus.DONE : ExitStatus.NO;
  }
}

package gridsweep.cli.commands;

import gridsweep.cli.options.ClassOption;
import gridsweep.cli.options.FormatOption;
import gridsweep.cli.output.ClassReport;
import gridsweep.cli.output.Format;
import gridsweep.cli.output.Gradebook;
import gridsweep.cli.output.HandedInFiles;
import gridsweep.cli.output.JsonWriter;
import gridsweep.cli.output.OutputTable;
import gridsweep.cli.process.Environment;
import gridsweep.cli.process.ExitStatus;
import gridsweep.command.Numbers;
import gridsweep.io.BadInputException;
import gridsweep.progress.Player;
import gridsweep.progress.RosterEntry;
import gridsweep.progress.Store;
import gridsweep.ssh.classroom.Classroom;
import gridsweep.table.SpreadsheetText;
import gridsweep.text.PlainText;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "report",
    description = "Show a class's progress, marks and handed-in files.",
    footer = {
      "  gridsweep report --summary",
      "  gridsweep report --gradebook --format csv > marks.csv"
    })
final class ReportCommand implements Callable<Integer> {
  private static final int MOST_NAMED = 20;

  private final Environment environment;

  @Mixin private ClassOption data;

  @Option(names = "--summary", description = "Only the totals for each player and each lesson.")
  private boolean summary;

  @Option(
      names = "--gradebook",
      description = "A row for each student, with a mark for each assignment.")
  private boolean gradebook;

  @Option(
      names = "--plain-ids",
      description = "For a learning platform: put no apostrophe before an id such as 007.")
  private boolean plainIds;

  @Option(
      names = "--stages",
      description = "The commonest wrong answers at each assigned stage, and who is stuck.")
  private boolean stages;

  @Option(
      names = "--work",
      description = "Every answer, hint and handed-in version, with its time.")
  private boolean work;

  @Option(
      names = "--codes",
      description = "Each student's joining code, and the name that they chose.")
  private boolean codes;

  @Option(
      names = "--files",
      paramLabel = "DIR",
      description = "Write every version of every handed-in file into a folder.")
  private @Nullable Path files;

  @Mixin private FormatOption format;

  ReportCommand(Environment environment) {
    this.environment = environment;
  }

  @Override
  public Integer call() throws IOException {
    if (Stream.of(summary, gradebook, stages, work, codes, files != null)
            .filter(given -> given)
            .count()
        > 1) {
      throw new BadInputException(
          "give one of --summary, --gradebook, --stages, --work, --codes and --files at a time");
    }
    PrintWriter out = format.format().writer(environment);
    try (Classroom classroom = Classroom.open(data.folder(environment))) {
      Store store = classroom.store();
      if (files != null) {
        int written = HandedInFiles.write(store, environment.directory().resolve(files));
        out.println("Wrote " + Numbers.count(written, "file") + " to " + files + ".");
      } else if (codes) {
        Gradebook.codes(store.roster().students()).write(out, format.format());
      } else if (gradebook || work) {
        (work ? gradebook(store).work() : gradebook(store).marks()).write(out, format.format());
      } else if (stages) {
        Gradebook book = gradebook(store);
        write(
            out,
            new TreeMap<>(Map.of("mistakes", book.mistakes(), "stuck", book.stuck(Instant.now()))),
            "Nobody has missed or is stuck.");
      } else {
        write(out, progress(new ClassReport(store)), "Nobody has joined yet.");
      }
      if (gradebook || work || stages || files != null) {
        warnOfOmissions(store);
      }
    }
    return ExitStatus.DONE;
  }

  private boolean guardsIds() {
    return format.format() == Format.CSV && !plainIds;
  }

  private Gradebook gradebook(Store store) throws IOException {
    return new Gradebook(store, guardsIds() ? SpreadsheetText::keptAsText : text -> text);
  }

  private void warnOfOmissions(Store store) throws IOException {
    List<RosterEntry> students = Gradebook.students(store);
    List<Player> others = new ArrayList<>(store.players());
    students.forEach(student -> others.remove(student.player()));
    if (!others.isEmpty()) {
      environment
          .err()
          .println(
              "Left out, as they are not on the roster: "
                  + PlainText.list(others.stream().map(Player::name).toList(), ", ", MOST_NAMED)
                  + ". A player joins it with ssh NAME@HOST join CODE.");
    }
    if (gradebook
        && guardsIds()
        && students.stream()
            .map(RosterEntry::id)
            .anyMatch(id -> !SpreadsheetText.keptAsText(id).equals(id))) {
      environment
          .err()
          .println(
              "An apostrophe keeps some ids whole in a spreadsheet. To import the file elsewhere, add --plain-ids.");
    }
  }

  private Map<String, OutputTable> progress(ClassReport report) {
    Map<String, OutputTable> tables = new LinkedHashMap<>();
    if (!summary) {
      tables.put("results", report.results());
      tables.put("daily", report.daily(LocalDate.now(ZoneId.systemDefault())));
    }
    tables.put("players", report.players());
    tables.put("lessons", report.lessons());
    return tables;
  }

  private void write(PrintWriter out, Map<String, OutputTable> tables, String ifEmpty)
      throws IOException {
    if (format.format() == Format.JSON) {
      JsonWriter.write(out, tables);
    } else if (format.format() == Format.CSV) {
      tables.values().iterator().next().write(out, Format.CSV);
    } else {
      tables.values().removeIf(table -> !table.rows().iterator().hasNext());
      if (tables.isEmpty()) {
        out.println(ifEmpty);
      }
      for (Map.Entry<String, OutputTable> table : tables.entrySet()) {
        out.println(
            table.getKey().equals("lessons") ? "lessons, most stuck first" : table.getKey());
        table.getValue().write(out, Format.TEXT);
        out.println();
      }
    }
  }
}

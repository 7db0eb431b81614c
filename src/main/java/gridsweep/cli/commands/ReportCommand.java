package gridsweep.cli.commands;

import gridsweep.cli.options.ClassOption;
import gridsweep.cli.options.FormatOption;
import gridsweep.cli.output.ClassReport;
import gridsweep.cli.output.Format;
import gridsweep.cli.output.JsonWriter;
import gridsweep.cli.output.OutputTable;
import gridsweep.cli.process.Environment;
import gridsweep.cli.process.ExitStatus;
import gridsweep.ssh.classroom.Classroom;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "report",
    description = "Show a class's progress: who has finished what, and where most are stuck.",
    footer = {"  gridsweep report --summary", "  gridsweep report --format csv > marks.csv"})
final class ReportCommand implements Callable<Integer> {
  private final Environment environment;

  @Mixin private ClassOption data;

  @Option(names = "--summary", description = "Only the totals for each player and each lesson.")
  private boolean summary;

  @Mixin private FormatOption format;

  ReportCommand(Environment environment) {
    this.environment = environment;
  }

  @Override
  public Integer call() throws IOException {
    ClassReport report;
    try (Classroom classroom = Classroom.open(data.folder(environment))) {
      report = new ClassReport(classroom.store());
    }
    Map<String, OutputTable> tables = new LinkedHashMap<>();
    if (!summary) {
      tables.put("results", report.results());
      tables.put("daily", report.daily(LocalDate.now(ZoneId.systemDefault())));
    }
    tables.put("players", report.players());
    tables.put("lessons", report.lessons());
    PrintWriter out = format.format().writer(environment);
    if (format.format() == Format.JSON) {
      JsonWriter.write(out, tables);
    } else if (format.format() == Format.CSV) {
      tables.values().iterator().next().write(out, Format.CSV);
    } else if (report.isEmpty()) {
      out.println("Nobody has joined yet.");
    } else {
      tables.values().removeIf(table -> !table.rows().iterator().hasNext());
      for (Map.Entry<String, OutputTable> table : tables.entrySet()) {
        out.println(
            table.getKey().equals("lessons") ? "lessons, most stuck first" : table.getKey());
        table.getValue().write(out, Format.TEXT);
        out.println();
      }
    }
    return ExitStatus.DONE;
  }
}

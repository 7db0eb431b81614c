package gridsweep.cli.output;

import gridsweep.check.trace.TraceVerdict;
import gridsweep.check.trace.rule.Mismatch;
import gridsweep.cli.process.Environment;
import gridsweep.cli.process.ExitStatus;
import gridsweep.io.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What {@code check} prints for several files: a row for each. */
public final class ClassTable {
  private static final List<String> COLUMNS =
      List.of("file", "verdict", "right", "wrong", "missing", "diagnosis");

  private final List<List<@Nullable Object>> rows = new ArrayList<>();
  private int status = ExitStatus.DONE;

  public void add(Path file, Result result) {
    add(file, result.document(true), result.status());
  }

  /** Adds a trace, whose counts are of lines. */
  public void add(Path file, TraceVerdict trace) {
    Mismatch first = trace.firstWrong();
    String causes =
        trace.causes().stream()
            .map(cause -> "; " + cause.description())
            .collect(Collectors.joining());
    Map<String, Object> facts = new HashMap<>();
    facts.put("verdict", trace.right() ? "right" : "wrong");
    facts.put("right", trace.lines() - trace.wrongLines());
    facts.put("wrong", trace.wrongLines());
    if (first != null) {
      facts.put("diagnosis", "line " + first.line() + " is the first wrong one" + causes);
    }
    add(file, facts, trace.right() ? ExitStatus.DONE : ExitStatus.NO);
  }

  public void add(Path file, BadInputException fault) {
    String cause = String.valueOf(fault.getMessage());
    String unnamed = cause.replaceFirst("^" + Pattern.quote(file.toString()) + "[:,] ", "");
    add(file, Map.of("verdict", "unreadable", "diagnosis", unnamed), ExitStatus.BAD_INPUT);
  }

  private void add(Path file, Map<String, ? extends @Nullable Object> facts, int exitStatus) {
    List<@Nullable Object> row = new ArrayList<>();
    COLUMNS.forEach(column -> row.add(column.equals("file") ? file.toString() : facts.get(column)));
    rows.add(row);
    status = Math.max(status, exitStatus);
  }

  /** Returns the exit status of the worst file. */
  public int status() {
    return status;
  }

  public void write(Environment environment, Format format) throws IOException {
    new OutputTable(COLUMNS, rows)
        .write(format == Format.TEXT ? environment.out() : environment.data(), format);
    environment.out().flush();
  }
}

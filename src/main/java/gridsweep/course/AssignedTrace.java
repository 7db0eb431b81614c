package gridsweep.course;

import gridsweep.check.trace.TraceCheck;
import gridsweep.check.trace.TraceVerdict;
import gridsweep.check.trace.read.TraceLine.LineKind;
import gridsweep.check.trace.rule.Mismatch;
import gridsweep.command.Numbers;
import gridsweep.course.AssignedFile.FileVerdict;
import gridsweep.io.Documents;
import gridsweep.lesson.file.FileKey;
import gridsweep.progress.Coursework.WorkResult;
import gridsweep.solver.Policy;
import gridsweep.table.TomlTable;
import gridsweep.text.PlainText;
import gridsweep.world.World;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Judges a trace that is handed in. Every line must be right, and it must also go far enough. */
final class AssignedTrace {
  private static final int FEWEST_LINES = 10;

  private final TraceCheck check;

  /** The lines that were asked for, or 0. */
  private final int lines;

  AssignedTrace(TomlTable table, World world, @Nullable Policy policy) {
    String method = table.has("method") ? table.text("method") : null;
    Double alpha = table.has("alpha") ? table.number("alpha") : null;
    check =
        new FileKey(table, alpha == null || (alpha > 0 && alpha <= 1) ? "method" : "alpha")
            .locate(() -> new TraceCheck(world, method, alpha, policy, List.of()));
    lines = table.integer("lines", 0);
  }

  /** With {@code forAnswer}, it stands in for a table, so it must end in the values asked for. */
  FileVerdict grade(Documents file, String name, boolean forAnswer) {
    TraceVerdict verdict = check.of(file, name);
    String checked =
        Numbers.count(verdict.lines(), PlainText.label(verdict.kind()))
            + " of "
            + verdict.methodName();
    Mismatch wrong = verdict.firstWrong();
    if (wrong != null) {
      String mistake =
          verdict.causes().stream()
              .map(TraceVerdict.Cause::description)
              .collect(Collectors.joining("; or "));
      return new FileVerdict(
          WorkResult.WRONG,
          "as " + verdict.methodName() + ", first at line " + wrong.line(),
          mistake);
    }
    return shortfall(verdict, forAnswer)
        .map(
            problem ->
                new FileVerdict(
                    WorkResult.WRONG, "every line of " + checked + " follows, but " + problem, ""))
        .orElse(new FileVerdict(WorkResult.RIGHT, "every line of " + checked + " follows", ""));
  }

  private Optional<String> shortfall(TraceVerdict verdict, boolean forAnswer) {
    boolean sweepsValues = verdict.kind() == LineKind.SWEEP && !verdict.actionValues();
    if (forAnswer
        && !(sweepsValues && verdict.method().controls(false) == (check.policy() == null))) {
      return Optional.of("it does not lead to the answer asked for; hand in the table itself");
    }
    if (sweepsValues && lines == 0) {
      boolean unfinished = verdict.notes().stream().anyMatch(note -> note.startsWith("Unfinished"));
      return unfinished ? Optional.of("the values have not settled") : Optional.empty();
    }
    int fewest = lines == 0 ? FEWEST_LINES : lines;
    return verdict.lines() < fewest
        ? Optional.of("at least " + fewest + " are asked for")
        : Optional.empty();
  }
}

package gridsweep.course;

import gridsweep.check.Check;
import gridsweep.check.diagnosis.Diagnosis;
import gridsweep.check.grade.CheckResult;
import gridsweep.check.grade.CheckResult.Status;
import gridsweep.check.trace.TraceCheck;
import gridsweep.command.Numbers;
import gridsweep.io.BadInputException;
import gridsweep.io.Documents;
import gridsweep.io.Limits;
import gridsweep.io.SingleDocument;
import gridsweep.io.TextFiles;
import gridsweep.lesson.file.FileKey;
import gridsweep.progress.Coursework.WorkResult;
import gridsweep.solver.Policy;
import gridsweep.table.TomlTable;
import gridsweep.text.PlainText;
import gridsweep.world.World;
import gridsweep.world.Worlds;
import gridsweep.world.answer.Content;
import gridsweep.world.format.PolicyReader;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A file to hand in, and how it is checked. */
public final class AssignedFile {
  static final List<String> KEYS =
      List.of(
          "name",
          "world",
          "set",
          "as",
          "policy",
          "tolerance",
          "tries",
          "open",
          "method",
          "alpha",
          "lines");
  private static final List<String> KINDS = List.of("values", "policy", "trace");

  /**
   * What a student is told. It names no state and no number of the answer, as a few versions would
   * then give the whole answer away.
   *
   * @param mistake the likely cause, or ""
   */
  public record FileVerdict(WorkResult result, String finding, String mistake) {}

  private final Check check;
  private final AssignedTrace trace;
  private final boolean onlyTrace;

  AssignedFile(TomlTable table, Documents folder, Limits limits) {
    World opened =
        new FileKey(table, "world")
            .locate(() -> new Worlds(folder, limits).open(table.text("world")));
    TomlTable set = table.table("set");
    Map<String, Double> parameters =
        set.keys().stream().collect(Collectors.toMap(key -> key, set::number));
    World world = new FileKey(table, "set").locate(() -> opened.with(parameters));
    String policyName = table.text("policy", "optimal");
    Policy policy =
        policyName.equals("optimal")
            ? null
            : new FileKey(table, "policy")
                .locate(() -> PolicyReader.read(world, folder, policyName, false, note -> {}));
    double tolerance = table.number("tolerance", 0);
    if (tolerance < 0) {
      throw table.error("tolerance", "the tolerance must be at least 0");
    }
    String kind = table.has("as") ? table.choice("as", KINDS) : table.text("name");
    Content content =
        kind.equals("values") ? Content.VALUES : kind.equals("policy") ? Content.POLICY : null;
    // Trying Monte Carlo's mistakes takes half a second, which a whole class cannot have at once.
    check = new Check(world, policy, content, List.of(), tolerance, false);
    trace = new AssignedTrace(table, world, policy);
    onlyTrace = kind.equals("trace") || Stream.of("method", "alpha", "lines").anyMatch(table::has);
  }

  public World world() {
    return check.world();
  }

  /** Checks a file as {@code gridsweep check} does. */
  public FileVerdict grade(byte[] content, String source) {
    try {
      Documents file = new SingleDocument(content);
      String text = TextFiles.read(file, source, Limits.DEFAULT);
      return onlyTrace || TraceCheck.isTraceText(text)
          ? trace.grade(file, source, !onlyTrace && check.content() != null)
          : verdict(check.of(text, source));
    } catch (BadInputException e) {
      // The choice of parts says which of them are right.
      String problem =
          String.valueOf(e.getMessage())
              .replaceFirst("\\. Choose with --part.*", "; hand in only the answer");
      String wanted =
          onlyTrace
              ? ". Asked for: a trace"
              : check.content() == null
                  ? ""
                  : ". Asked for: the " + PlainText.label(check.content());
      return new FileVerdict(
          WorkResult.UNREADABLE, StringUtils.stripEnd(problem, ".") + wanted, "");
    }
  }

  private FileVerdict verdict(CheckResult checked) {
    long wrong = checked.count(Status.WRONG);
    long missing = checked.count(Status.MISSING);
    String all = Numbers.count(wrong + missing + checked.count(Status.RIGHT), "state");
    if (checked.right()) {
      return new FileVerdict(WorkResult.RIGHT, "all " + all + " agree", "");
    }
    if (check.passes(checked)) {
      return new FileVerdict(WorkResult.CLOSE, "a sound run that stopped at a threshold", "");
    }
    return new FileVerdict(
        WorkResult.WRONG,
        "of "
            + all
            + ", "
            + Numbers.count(wrong)
            + " wrong"
            + (missing > 0 ? " and " + Numbers.count(missing) + " missing" : ""),
        Diagnosis.either(checked.diagnoses()));
  }
}

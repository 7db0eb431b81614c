package gridsweep.cli.output;

import gridsweep.check.Content;
import gridsweep.check.Diagnosis;
import gridsweep.check.Mistake;
import gridsweep.check.Verdict;
import gridsweep.check.Verdict.Grade;
import gridsweep.check.Verdict.Status;
import gridsweep.cli.options.EnumOption;
import gridsweep.cli.process.ExitStatus;
import gridsweep.command.Numbers;
import gridsweep.solver.Model;
import gridsweep.text.PlainText;
import gridsweep.view.board.Cells;
import gridsweep.view.board.Mark;
import gridsweep.world.World;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Words and lays out what {@code check} found. */
public final class VerdictReport {
  private static final int MOST_NAMED = 8;

  private VerdictReport() {}

  public static Result result(World world, String subject, Verdict verdict) {
    List<Grade> grades = verdict.grades();
    Result result =
        new Result(
                world,
                subject,
                new Marked(grades, verdict.content()),
                s -> grades.get(s).actions().stream().findFirst().orElse(-1))
            .fact("checked", EnumOption.label(verdict.content()))
            .fact("correct", verdict.right())
            .fact("right", verdict.count(Status.RIGHT))
            .fact("wrong", verdict.count(Status.WRONG))
            .fact("missing", verdict.count(Status.MISSING))
            .column("status", s -> EnumOption.label(grades.get(s).status()))
            .column("expected", s -> grades.get(s).expected())
            .exitWith(verdict.right() ? ExitStatus.DONE : ExitStatus.NO);
    if (verdict.content() == Content.VALUES) {
      result
          .column("difference", s -> grades.get(s).gap())
          .list(
              s -> grades.get(s).status() == Status.WRONG,
              grades.stream().allMatch(grade -> grade.actions().isEmpty())
                  ? new String[] {"state", "value", "expected", "difference"}
                  : new String[] {"state", "action", "value", "expected", "difference"});
    } else {
      result
          .actionsColumn("best", verdict.truth()::actions)
          .column("cost", s -> grades.get(s).gap())
          .list(s -> grades.get(s).status() == Status.WRONG, "state", "action", "best", "cost");
    }
    result.say("Checked: " + PlainText.list(verdict.checked(), "; ", MOST_NAMED) + ".");
    if (!verdict.skipped().isEmpty()) {
      result.say("Skipped: " + PlainText.list(verdict.skipped(), "; ", MOST_NAMED) + ".");
    }
    judge(result, verdict);
    diagnose(result, verdict);
    result.detail("parts_checked", verdict.checked()).detail("parts_skipped", verdict.skipped());
    return result.warn(verdict.remarks());
  }

  private static void judge(Result result, Verdict verdict) {
    Model model = result.world().model();
    boolean values = verdict.content() == Content.VALUES;
    long wrong = verdict.count(Status.WRONG);
    String given = Numbers.count(wrong + verdict.count(Status.RIGHT), "state");
    if (wrong == 0) {
      result.say(
          (verdict.right() ? "Right: " : "Incomplete: ")
              + (values
                  ? "the values of " + given + " agree, to the digits given."
                  : "the action is a best one in " + given + ", ties included."));
    } else {
      int worst =
          verdict
              .states(Status.WRONG)
              .boxed()
              .max(Comparator.comparingDouble(s -> Math.abs(verdict.grades().get(s).gap())))
              .orElseThrow();
      result.say(
          "Wrong in "
              + Numbers.count(wrong)
              + " of "
              + given
              + "; most in "
              + model.stateName(worst)
              + ", by "
              + Numbers.brief(Math.abs(verdict.grades().get(worst).gap()))
              + ".");
    }
    double earned = SolutionReport.atStart(model, s -> verdict.grades().get(s).value());
    if (!values && wrong > 0 && !Double.isNaN(earned)) {
      result.say(
          "The policy's exact value "
              + SolutionReport.start(model)
              + ": "
              + Records.readable(earned)
              + ", against the optimal "
              + Records.readable(SolutionReport.atStart(model, verdict.truth()::value))
              + ".");
    }
    long missing = verdict.count(Status.MISSING);
    if (missing > 0) {
      result.say(
          "Nothing is given for "
              + Numbers.count(missing, "state")
              + ": "
              + verdict
                  .states(Status.MISSING)
                  .limit(MOST_NAMED)
                  .mapToObj(model::stateName)
                  .collect(Collectors.joining("; "))
              + (missing > MOST_NAMED ? "; and more." : "."));
    }
  }

  private static void diagnose(Result result, Verdict verdict) {
    List<Diagnosis> diagnoses = verdict.diagnoses();
    result.fact("diagnosis", diagnoses.isEmpty() ? null : diagnoses.get(0).description());
    result.detail("diagnoses", diagnoses.stream().map(VerdictReport::members).toList());
    if (diagnoses.isEmpty() && verdict.count(Status.WRONG) > 0) {
      result.say("None of the usual mistakes reproduces this, so there is no diagnosis.");
    }
    for (int i = 0; i < diagnoses.size(); i++) {
      Diagnosis diagnosis = diagnoses.get(i);
      result.say(
          (i > 0 ? "This fits too: " : diagnosis.exact() ? "Reproduced: " : "Most likely: ")
              + diagnosis.description()
              + ".");
    }
  }

  private static Map<String, Object> members(Diagnosis diagnosis) {
    Map<String, Object> members = new LinkedHashMap<>();
    members.put(
        "mistakes",
        diagnosis.mistakes().stream().map(mistake -> EnumOption.label(mistake.kind())).toList());
    members.put("exact", diagnosis.exact());
    diagnosis.mistakes().stream().map(Mistake::details).map(TreeMap::new).forEach(members::putAll);
    members.put("description", diagnosis.description());
    return members;
  }

  /** The learner's own answers, with the wrong ones marked. */
  private record Marked(List<Grade> grades, Content content) implements Cells {
    @Override
    public double value(int state) {
      return grades.get(state).value();
    }

    @Override
    public int[] actions(int state) {
      return content == Content.VALUES
          ? new int[0]
          : grades.get(state).actions().stream().mapToInt(Integer::intValue).sorted().toArray();
    }

    @Override
    public Mark mark(int state) {
      return grades.get(state).status() == Status.WRONG ? Mark.WRONG : Mark.NONE;
    }
  }
}

package gridsweep.cli.output;

import gridsweep.check.diagnosis.Diagnosis;
import gridsweep.check.diagnosis.Mistake;
import gridsweep.check.grade.CheckResult;
import gridsweep.check.grade.CheckResult.Grade;
import gridsweep.check.grade.CheckResult.Status;
import gridsweep.cli.process.ExitStatus;
import gridsweep.command.Numbers;
import gridsweep.solver.Model;
import gridsweep.text.PlainText;
import gridsweep.view.board.Cells;
import gridsweep.view.board.Mark;
import gridsweep.world.World;
import gridsweep.world.answer.Content;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;

/** The sentences, facts and columns that {@code check} prints. */
public final class CheckReport {
  private static final int MOST_NAMED = 8;

  private CheckReport() {}

  public static Result result(World world, String subject, CheckResult check, boolean passes) {
    List<Grade> grades = check.grades();
    Result result =
        new Result(
                world,
                subject,
                new Marked(grades, check.content()),
                s -> grades.get(s).actions().stream().findFirst().orElse(-1))
            .fact("checked", PlainText.label(check.content()))
            .fact("verdict", check.verdict())
            .fact("correct", check.right())
            .fact("right", check.count(Status.RIGHT))
            .fact("wrong", check.count(Status.WRONG))
            .fact("missing", check.count(Status.MISSING))
            .column("status", s -> PlainText.label(grades.get(s).status()))
            .column("expected", s -> grades.get(s).expected())
            .exitWith(passes ? ExitStatus.DONE : ExitStatus.NO);
    if (check.content() == Content.VALUES) {
      result
          .column("difference", s -> grades.get(s).gap())
          .list(
              s -> grades.get(s).status() == Status.WRONG,
              grades.stream().allMatch(grade -> grade.actions().isEmpty())
                  ? new String[] {"state", "value", "expected", "difference"}
                  : new String[] {"state", "action", "value", "expected", "difference"});
    } else {
      result
          .actionsColumn("best", check.truth()::actions)
          .column("cost", s -> grades.get(s).gap())
          .list(s -> grades.get(s).status() == Status.WRONG, "state", "action", "best", "cost");
    }
    result.say("Checked: " + PlainText.list(check.checked(), "; ", MOST_NAMED) + ".");
    if (!check.skipped().isEmpty()) {
      result.say("Skipped: " + PlainText.list(check.skipped(), "; ", MOST_NAMED) + ".");
    }
    judge(result, check);
    diagnose(result, check);
    result.detail("parts_checked", check.checked()).detail("parts_skipped", check.skipped());
    return result.warn(check.remarks());
  }

  private static void judge(Result result, CheckResult check) {
    Model model = result.world().model();
    boolean values = check.content() == Content.VALUES;
    long wrong = check.count(Status.WRONG);
    String given = Numbers.count(wrong + check.count(Status.RIGHT), "state");
    if (wrong == 0) {
      result.say(
          (check.right() ? "Right: " : "Incomplete: ")
              + (values
                  ? "the values of " + given + " agree, to the digits given."
                  : "the action is a best one in " + given + ", ties included."));
    } else {
      IntToDoubleFunction size = s -> Math.abs(check.grades().get(s).gap());
      int worst =
          check
              .states(Status.WRONG)
              .reduce(
                  (a, b) ->
                      Double.compare(size.applyAsDouble(a), size.applyAsDouble(b)) < 0 ? b : a)
              .orElseThrow();
      double gap = size.applyAsDouble(worst);
      result.say(
          (check.close()
                  ? "Close: a sound run that stopped at a θ, within 0.1%. Off in "
                  : "Wrong in ")
              + Numbers.count(wrong)
              + " of "
              + given
              + "; most in "
              + model.stateName(worst)
              + (Double.isNaN(gap) ? "" : ", by " + Numbers.brief(gap))
              + ".");
    }
    double earned = SolutionReport.atStart(model, s -> check.grades().get(s).value());
    if (!values && wrong > 0 && !Double.isNaN(earned)) {
      result.say(
          "The policy's exact value "
              + SolutionReport.start(model)
              + ": "
              + Numbers.tabular(earned)
              + ", against the optimal "
              + Numbers.tabular(SolutionReport.atStart(model, check.truth()::value))
              + ".");
    }
    long missing = check.count(Status.MISSING);
    if (missing > 0) {
      result.say(
          "Nothing is given for "
              + Numbers.count(missing, "state")
              + ": "
              + PlainText.list(
                  check.states(Status.MISSING).mapToObj(model::stateName).toList(),
                  "; ",
                  MOST_NAMED)
              + ".");
    }
  }

  private static void diagnose(Result result, CheckResult check) {
    List<Diagnosis> diagnoses = check.diagnoses();
    result.fact("diagnosis", diagnoses.isEmpty() ? null : Diagnosis.either(diagnoses));
    result.detail("diagnoses", diagnoses.stream().map(CheckReport::members).toList());
    if (diagnoses.isEmpty() && check.count(Status.WRONG) > 0 && !check.close()) {
      result.say("None of the usual mistakes reproduces this, so there is no diagnosis.");
    }
    for (int i = 0; i < diagnoses.size(); i++) {
      Diagnosis diagnosis = diagnoses.get(i);
      result.say(
          (i > 0 ? "This fits too: " : diagnosis.exact() ? "Reproduced: " : "Most likely: ")
              + diagnosis.description()
              + ".");
    }
    if (check.verdict().equals("wrong")
        && check.count(Status.WRONG) > 0
        && diagnoses.stream().noneMatch(Diagnosis::exact)) {
      result.say(
          "A trace would settle it: log each step of your program, and check the .jsonl file.");
    }
  }

  private static Map<String, Object> members(Diagnosis diagnosis) {
    Map<String, Object> members = new LinkedHashMap<>();
    members.put("mistakes", diagnosis.kinds().stream().map(PlainText::label).toList());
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

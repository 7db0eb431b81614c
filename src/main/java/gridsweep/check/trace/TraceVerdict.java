package gridsweep.check.trace;

import gridsweep.check.trace.read.TraceLine.LineKind;
import gridsweep.check.trace.read.TraceNames;
import gridsweep.check.trace.rule.Mismatch;
import gridsweep.check.trace.rule.TraceMethod;
import gridsweep.check.trace.rule.UpdateSlip;
import gridsweep.command.Numbers;
import gridsweep.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the check of a trace found. Only {@link #firstWrong} holds a right answer.
 *
 * @param lines the number of sweeps, updates or episodes
 * @param manner how the method is run, such as "in place"
 * @param causes the slips that each reproduce every line
 */
public record TraceVerdict(
    TraceNames names,
    LineKind kind,
    boolean actionValues,
    long lines,
    long wrongLines,
    boolean hasImpossibleMove,
    TraceMethod method,
    String manner,
    @Nullable Mismatch firstWrong,
    List<Cause> causes,
    List<String> notes) {
  /** A slip, with a clause that describes it. */
  public record Cause(UpdateSlip slip, String description) {}

  public boolean right() {
    return firstWrong == null;
  }

  public String methodName() {
    return method == TraceMethod.VALUE_ITERATION && actionValues ? "q-iteration" : method.label();
  }

  /** Returns the verdict in sentences, with the right number and its arithmetic or without. */
  public List<String> sentences(boolean withAnswers) {
    List<String> text = new ArrayList<>();
    String count = Numbers.count(lines, PlainText.label(kind));
    text.add("Checked: " + count + " as " + methodName() + ", " + manner + ".");
    if (firstWrong == null) {
      text.add("Right: every line follows from the one before.");
    } else {
      String where = "Wrong, first at line " + firstWrong.line() + ": ";
      if (withAnswers) {
        text.add(where + firstWrong.sentence());
        firstWrong.arithmetic().get().forEach(line -> text.add("  " + line));
      } else {
        text.add(where + firstWrong.subject() + ".");
      }
      String lead =
          causes.size() > 1
              ? "Reproduced on every line, as one choice: "
              : "Reproduced on every line: ";
      causes.forEach(cause -> text.add(lead + cause.description() + "."));
      if (causes.isEmpty()) {
        text.add(
            "No known slip gives your numbers. Wrong lines: " + Numbers.count(wrongLines) + ".");
      }
    }
    text.addAll(notes);
    return text.stream().map(PlainText::clean).toList();
  }

  TraceVerdict withNote(String note) {
    List<String> all = new ArrayList<>(notes);
    all.add(note);
    return new TraceVerdict(
        names,
        kind,
        actionValues,
        lines,
        wrongLines,
        hasImpossibleMove,
        method,
        manner,
        firstWrong,
        causes,
        all);
  }
}

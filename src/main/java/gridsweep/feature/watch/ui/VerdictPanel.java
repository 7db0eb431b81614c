package gridsweep.feature.watch.ui;

import gridsweep.check.trace.TraceVerdict;
import gridsweep.check.trace.rule.Mismatch;
import gridsweep.command.Numbers;
import gridsweep.feature.watch.TraceWatch;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Widget;
import gridsweep.view.theme.Role;
import java.util.List;

/** What the check says so far, with the arithmetic when the first wrong line is on show. */
record VerdictPanel(TraceWatch watch) implements Widget {
  @Override
  public void draw(Canvas canvas) {
    Mismatch wrong = watch.firstWrong().orElse(null);
    Canvas inside =
        canvas.panel(wrong == null ? "check" : "first wrong: line " + Numbers.count(wrong.line()));
    TraceVerdict verdict = watch.verdict().orElse(null);
    int y = 0;
    if (verdict == null || watch.fault().isPresent()) {
      y = write(inside, y, watch.status(), watch.fault().isPresent() ? Role.BAD : Role.DIM);
    }
    if (verdict == null) {
      return;
    }
    if (wrong == null) {
      String lines = Numbers.count(watch.lastLine(), "line");
      y = write(inside, y, "Right so far: " + lines + ".", Role.GOOD);
    } else {
      y = write(inside, y, wrong.sentence(), Role.BAD);
      for (TraceVerdict.Cause cause : verdict.causes()) {
        y = write(inside, y, "Cause: " + cause.description() + ".", Role.WARNING);
      }
      for (String line :
          watch.line() == wrong.line() ? wrong.arithmetic().get() : List.<String>of()) {
        y = write(inside, y, line, Role.PLAIN);
      }
    }
    if (y > inside.height()) {
      inside.textRight(inside.height() - 1, " … i shows all", Role.KEY);
    }
    for (String note : wrong == null ? verdict.notes() : List.<String>of()) {
      y = write(inside, y, note, Role.DIM);
    }
  }

  private static int write(Canvas canvas, int y, String text, Role role) {
    List<String> rows = Canvas.wrap(text, canvas.width());
    for (int i = 0; i < rows.size(); i++) {
      canvas.text(0, y + i, rows.get(i), role);
    }
    return y + rows.size();
  }
}

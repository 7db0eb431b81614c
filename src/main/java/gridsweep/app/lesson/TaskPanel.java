package gridsweep.app.lesson;

import gridsweep.lesson.attempt.Attempt;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;
import java.util.ArrayList;
import java.util.List;

/** The words beside the board: the stage's text, the task's own lines, and a reply or hint. */
record TaskPanel(Attempt attempt, List<Note> notes) {
  /** A paragraph under the task. */
  record Note(String text, Role role) {}

  /** Returns the lines, with blank ones between the parts if that many rows allow it. */
  List<Line> lines(int width, int rows) {
    List<List<Line>> parts = new ArrayList<>();
    if (!attempt.won()) {
      parts.add(Line.wrapped(attempt.text(), Role.PLAIN, width));
    }
    parts.add(attempt.task().panel(attempt, width));
    parts.add(Line.wrapped(attempt.gauge(), Role.ACCENT, width));
    notes.forEach(note -> parts.add(Line.wrapped(note.text(), note.role(), width)));
    parts.removeIf(List::isEmpty);
    boolean spaced = parts.stream().mapToInt(part -> part.size() + 1).sum() - 1 <= rows;
    List<Line> lines = new ArrayList<>();
    for (List<Line> part : parts) {
      if (spaced && !lines.isEmpty()) {
        lines.add(Line.EMPTY);
      }
      lines.addAll(part);
    }
    return lines;
  }
}

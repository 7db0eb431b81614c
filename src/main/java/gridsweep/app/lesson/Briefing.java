package gridsweep.app.lesson;

import gridsweep.lesson.Attempt;
import gridsweep.lesson.Dial;
import gridsweep.view.Canvas;
import gridsweep.view.Line;
import gridsweep.view.Role;
import java.util.ArrayList;
import java.util.List;

/**
 * The words beside the board: the task, its dials or choices, and the latest reply or hint.
 *
 * @param selected the dial or the choice that the arrows are on
 */
record Briefing(Attempt attempt, int selected, List<Note> notes) {
  /** A paragraph under the task. */
  record Note(String text, Role role) {}

  /** Returns the lines, with blank ones between the parts if that many rows allow it. */
  List<Line> lines(int width, int rows) {
    List<List<Line>> parts = new ArrayList<>();
    if (!attempt.won()) {
      parts.add(wrapped(attempt.text(), Role.PLAIN, width));
      parts.add(choices(width));
    }
    parts.add(dials(width));
    parts.add(wrapped(attempt.gauge(), Role.ACCENT, width));
    notes.forEach(note -> parts.add(wrapped(note.text(), note.role(), width)));
    parts.removeIf(List::isEmpty);
    boolean airy = parts.stream().mapToInt(part -> part.size() + 1).sum() - 1 <= rows;
    List<Line> lines = new ArrayList<>();
    for (List<Line> part : parts) {
      if (airy && !lines.isEmpty()) {
        lines.add(Line.EMPTY);
      }
      lines.addAll(part);
    }
    return lines;
  }

  private static List<Line> wrapped(String text, Role role, int width) {
    return Canvas.wrap(text, width).stream().map(line -> Line.of(line, role)).toList();
  }

  private List<Line> choices(int width) {
    List<Line> lines = new ArrayList<>();
    for (int place = 0; place < attempt.choices().size(); place++) {
      String lead = (place == selected ? "►" : " ") + (place + 1) + " ";
      for (String part : Canvas.wrap(attempt.choices().get(place), width - lead.length())) {
        lines.add(
            Line.of(lead, Role.KEY).then(part, place == selected ? Role.SELECTED : Role.STRONG));
        lead = " ".repeat(lead.length());
      }
    }
    return lines;
  }

  private List<Line> dials(int width) {
    List<Dial> dials = attempt.dials();
    int widest = dials.stream().mapToInt(dial -> dial.label().length()).max().orElse(0);
    List<Line> lines = new ArrayList<>();
    for (int place = 0; place < dials.size(); place++) {
      Dial dial = dials.get(place);
      boolean held = place == selected && !attempt.over();
      int after = dial.stops().size() - 1 - dial.position();
      Line line =
          Line.of(dial.label() + " ".repeat(widest - dial.label().length() + 1), Role.STRONG)
              .then(held && dial.position() > 0 ? "◀" : " ", Role.KEY)
              .then(" " + dial.stop() + " ", held ? Role.SELECTED : Role.ACCENT)
              .then(held && after > 0 ? "▶" : " ", Role.KEY);
      Line track =
          Line.of("─".repeat(dial.position()), Role.DIM)
              .then("●", Role.ACCENT)
              .then("─".repeat(after), Role.DIM);
      int gap = Math.min(width, 48) - line.width() - track.width();
      lines.add(gap > 0 ? line.then(" ".repeat(gap), Role.PLAIN).then(track) : line);
    }
    return lines;
  }
}

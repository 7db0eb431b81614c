package gridsweep.app.lesson;

import gridsweep.lesson.Dial;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;
import java.util.ArrayList;
import java.util.List;

/**
 * The words beside the board: the task, its dials or choices, and the latest reply or hint.
 *
 * @param selected the dial or the choice that the arrows are on
 */
record TaskPanel(Attempt attempt, int selected, List<Note> notes) {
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
      Line label =
          Line.of(dial.label() + " ".repeat(widest - dial.label().length() + 1), Role.STRONG);
      Role role = place == selected && !attempt.over() ? Role.SELECTED : Role.ACCENT;
      List<Line> whole = stops(dial, label, role, width);
      lines.addAll(
          whole.size() == 1 || dials.size() == 1 ? whole : List.of(label.then(stop(dial, role))));
    }
    return lines;
  }

  /** Returns a dial with all its stops, on as many lines as that takes. */
  private static List<Line> stops(Dial dial, Line label, Role role, int width) {
    List<Line> lines = new ArrayList<>();
    Line line = label;
    for (int place = 0; place < dial.stops().size(); place++) {
      String stop = dial.stops().get(place);
      Line word =
          place == dial.position()
              ? Line.of("[" + stop + "]", role)
              : Line.of(" " + stop + " ", Role.DIM);
      if (line.width() + word.width() > width) {
        lines.add(line);
        line = Line.of(" ".repeat(label.width()));
      }
      line = line.then(word);
    }
    lines.add(line);
    return lines;
  }

  private static Line stop(Dial dial, Role role) {
    return Line.of(dial.position() > 0 ? "‹" : " ", Role.DIM)
        .then("[" + dial.stop() + "]", role)
        .then(dial.position() < dial.stops().size() - 1 ? "›" : "", Role.DIM);
  }
}

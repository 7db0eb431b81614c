package gridsweep.app.lesson;

import gridsweep.app.UserTerminal;
import gridsweep.lesson.Lesson;
import gridsweep.lesson.Score;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.Widget;
import gridsweep.view.theme.Role;
import java.util.ArrayList;
import java.util.List;

/** The end of a lesson: its stars, which light up one by one, and its idea. */
final class ResultCard implements Widget {
  private static final List<String> LIT =
      List.of("    █    ", "▄▄▄███▄▄▄", " ▀█████▀ ", " ▄█▀ ▀█▄ ");
  private static final List<String> UNLIT =
      List.of("    ░    ", "░░░░░░░░░", "  ░░░░░  ", " ░░   ░░ ");
  private static final List<String> HEADLINES =
      List.of("Shown, so no stars.", "Solved!", "Well played!", "Perfect!");
  private static final long MILLIS_A_STAR = 200;
  private static final int WIDTH = 68;
  private static final int STAR_WIDTH = 12;

  private final Lesson lesson;
  private final Score score;
  private final String next;
  private final String forAFriend;
  private final long openedAt = System.nanoTime();
  private int lit;

  ResultCard(Lesson lesson, Score score, String next, String forAFriend) {
    this.forAFriend = forAFriend;
    this.lesson = lesson;
    this.score = score;
    this.next = next;
  }

  long millisUntilDue() {
    long passed = (System.nanoTime() - openedAt) / 1_000_000;
    return lit == score.stars()
        ? UserTerminal.FOREVER
        : Math.max(0, (lit + 1) * MILLIS_A_STAR - passed);
  }

  void work() {
    lit += millisUntilDue() == 0 ? 1 : 0;
  }

  @Override
  public void draw(Canvas canvas) {
    int width = Math.min(WIDTH, canvas.width());
    List<Line> lines = new ArrayList<>(List.of(Line.EMPTY));
    for (int row = 0; row < LIT.size(); row++) {
      lines.add(stars(row));
    }
    lines.add(Line.EMPTY);
    lines.add(Line.of(HEADLINES.get(score.stars()), Role.GOOD));
    add(lines, lesson.idea(), Role.STRONG, width);
    add(lines, lesson.equation(), Role.ACCENT, width);
    add(lines, next.isEmpty() ? "" : "Next: " + next, Role.DIM, width);
    if (!forAFriend.isEmpty()) {
      add(lines, "For a friend (hold Shift to select it with the mouse):", Role.DIM, width);
      lines.add(Line.of(forAFriend, Role.STRONG));
    }
    int height = Math.min(canvas.height(), lines.size() + 3);
    Canvas inside =
        canvas
            .region((canvas.width() - width) / 2, (canvas.height() - height) / 2, width, height)
            .box(lesson.title());
    // In a low window the words matter more than the stars.
    int skipped = Math.max(0, Math.min(LIT.size() + 2, lines.size() - inside.height()));
    for (int y = 0; y + skipped < lines.size(); y++) {
      inside.textCentred(y, lines.get(y + skipped));
    }
  }

  private Line stars(int row) {
    Line line = Line.EMPTY;
    for (int star = 0; star < Score.MOST_STARS; star++) {
      String shape = (star < lit ? LIT : UNLIT).get(row);
      line =
          line.then(
              " ".repeat(star == 0 ? 0 : STAR_WIDTH - shape.length()) + shape,
              star < lit ? Role.WARNING : Role.DIM);
    }
    return line;
  }

  private static void add(List<Line> lines, String text, Role role, int width) {
    if (!text.isEmpty()) {
      lines.add(Line.EMPTY);
      Canvas.wrap(text, width - 6).forEach(line -> lines.add(Line.of(line, role)));
    }
  }
}

package gridsweep.app;

import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Widget;
import gridsweep.view.theme.Role;
import java.util.List;

/**
 * The whole window: the top screen, the sentence, and the keys that work now.
 *
 * @param opening whether the user has yet to do anything
 */
record WindowLayout(Navigator navigator, boolean opening) implements Widget {
  private static final int LEAST_WIDTH = 50;
  private static final int LEAST_HEIGHT = 14;
  private static final int SENTENCE_ROWS = 3;

  @Override
  public void draw(Canvas canvas) {
    int width = canvas.width();
    int height = canvas.height();
    if (width < LEAST_WIDTH || height < LEAST_HEIGHT) {
      String needed = LEAST_WIDTH + "×" + LEAST_HEIGHT;
      canvas.paragraph(
          Math.max(0, height / 2 - 2),
          "The window is too small: "
              + width
              + "×"
              + height
              + ". Make it "
              + needed
              + " or more, or press q.",
          Role.WARNING);
      return;
    }
    Navigator.Sentence sentence = navigator.sentence();
    List<String> lines = Canvas.wrap(sentence.text(), width - 2);
    int rows = Math.max(1, Math.min(SENTENCE_ROWS, lines.size()));
    // A long sentence covers the screen's edge for a moment; moving the grid would distract more.
    navigator.top().draw(canvas.region(0, 0, width, height - 1 - (opening ? rows : 1)));
    Canvas below = canvas.region(0, height - 1 - rows, width, rows);
    below.clear();
    below.region(1, 0, width - 2, rows).paragraph(0, sentence.text(), sentence.role());
    canvas.text(1, height - 1, new Footer(navigator.commands().bindings()).line(width - 1));
  }
}

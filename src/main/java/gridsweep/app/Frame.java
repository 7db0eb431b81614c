package gridsweep.app;

import gridsweep.command.Command.Binding;
import gridsweep.command.Help;
import gridsweep.view.Canvas;
import gridsweep.view.Line;
import gridsweep.view.Role;
import gridsweep.view.Widget;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The whole window: the top screen, the sentence, and the keys that work now. */
record Frame(Navigator navigator) implements Widget {
  private static final int LEAST_WIDTH = 50;
  private static final int LEAST_HEIGHT = 14;
  private static final int SENTENCE_ROWS = 3;

  /** Hints that stay in the footer, last, however little room there is. */
  private static final List<String> KEPT = List.of("back", "help");

  @Override
  public void draw(Canvas canvas) {
    canvas.clear();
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
    navigator.top().draw(canvas.region(0, 0, width, height - 2));
    Canvas below = canvas.region(0, height - 1 - rows, width, rows);
    below.clear();
    below.region(1, 0, width - 2, rows).paragraph(0, sentence.text(), sentence.role());
    canvas.text(1, height - 1, footer(width - 1));
  }

  private Line footer(int width) {
    Map<String, List<Binding>> hints = new LinkedHashMap<>();
    for (Binding binding : navigator.commands().bindings()) {
      hints.computeIfAbsent(binding.hint().get(), hint -> new ArrayList<>()).add(binding);
    }
    hints.remove("");
    Line last = Line.EMPTY;
    for (String hint : KEPT) {
      List<Binding> keys = hints.remove(hint);
      last = keys == null ? last : last.then(entry(keys, hint));
    }
    Line line = Line.EMPTY;
    for (Map.Entry<String, List<Binding>> hint : hints.entrySet()) {
      Line longer = line.then(entry(hint.getValue(), hint.getKey()));
      line = longer.width() + last.width() - 2 <= width ? longer : line;
    }
    return line.then(last);
  }

  private static Line entry(List<Binding> keys, String hint) {
    return Line.of(Help.keys(keys), Role.KEY).then(" " + hint + "  ", Role.DIM);
  }
}

package gridsweep.app.lesson;

import gridsweep.app.Navigator;
import gridsweep.app.Screen;
import gridsweep.app.TextScreen;
import gridsweep.lesson.Glossary;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The glossary, with the terms of the stage under way at the top. */
final class GlossaryPage {
  private static final int INDENT = 2;

  private GlossaryPage() {}

  static Screen of(Navigator navigator, Glossary glossary, String text) {
    List<Glossary.Entry> used = glossary.usedIn(text);
    List<Glossary.Entry> others =
        glossary.entries().stream().filter(entry -> !used.contains(entry)).toList();
    return new TextScreen(
        navigator,
        "glossary",
        width ->
            Stream.concat(
                    section("In this lesson", used, width).stream(),
                    section("Other terms", others, width).stream())
                .toList());
  }

  private static List<Line> section(String title, List<Glossary.Entry> entries, int width) {
    if (entries.isEmpty()) {
      return List.of();
    }
    List<Line> lines = new ArrayList<>(List.of(Line.of(title, Role.TITLE)));
    for (Glossary.Entry entry : entries) {
      lines.add(Line.of(entry.term(), Role.KEY));
      Canvas.wrap(entry.meaning(), width - INDENT)
          .forEach(line -> lines.add(Line.of(" ".repeat(INDENT) + line)));
    }
    lines.add(Line.EMPTY);
    return lines;
  }
}

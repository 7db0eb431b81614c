package gridsweep.view.board;

import gridsweep.view.board.CellStyles.Sign;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;
import java.util.List;

/** What the marks on a heatmap mean. */
public final class MarkLegend {
  private MarkLegend() {}

  /** Returns a short line for each mark, with the mark in its first three columns. */
  public static List<Line> lines() {
    return List.of(
        line(Mark.NEXT.glyph(), "next backup"),
        line(Mark.READ.glyph(), "a cell it reads"),
        line(Mark.WRITTEN.glyph(), "just backed up"),
        line(Mark.CHANGED.glyph(), "action changed"),
        line("←↕→", "all best moves"),
        line("┘ ┼", "the same, in short"),
        line(Mark.AGENT.glyph() + " " + Mark.TRAIL.glyph(), "agent, its path"),
        line(Mark.WRONG.glyph(), "a mistake"),
        line('S', "start"),
        line(Sign.GOAL.icon + " " + Sign.HOLE.icon, "goal, hole"),
        line(Sign.END.icon + " " + Sign.CLIFF.icon, "end, cliff"),
        line('·', "no value yet"));
  }

  private static Line line(char mark, String meaning) {
    return line(mark + "  ", meaning);
  }

  private static Line line(String marks, String meaning) {
    return Line.of(marks, Role.WARNING).then(" " + meaning, Role.PLAIN);
  }
}

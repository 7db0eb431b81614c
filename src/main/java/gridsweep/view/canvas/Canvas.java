package gridsweep.view.canvas;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.graphics.TextGraphics;
import gridsweep.view.theme.Role;
import gridsweep.view.theme.Style;
import gridsweep.view.theme.StyledCharacter;
import gridsweep.view.theme.Theme;
import java.util.ArrayList;
import java.util.List;

/**
 * A part of a Lanterna screen or image, with its own origin. It clips, cleans text, and falls back
 * to ASCII where the terminal needs that, so widgets can write anything anywhere.
 */
public final class Canvas {
  private final TextGraphics graphics;
  private final Theme theme;
  private final Rect bounds;
  private final Rect clip;

  public Canvas(TextGraphics graphics, Theme theme) {
    this.graphics = graphics;
    this.theme = theme;
    this.bounds = new Rect(0, 0, graphics.getSize().getColumns(), graphics.getSize().getRows());
    this.clip = bounds;
  }

  private Canvas(Canvas parent, Rect bounds) {
    this.graphics = parent.graphics;
    this.theme = parent.theme;
    this.bounds = bounds;
    this.clip = bounds.intersect(parent.clip);
  }

  public int width() {
    return bounds.width();
  }

  public int height() {
    return bounds.height();
  }

  public Theme theme() {
    return theme;
  }

  /** Returns where this canvas lies on the screen. */
  public Rect bounds() {
    return bounds;
  }

  /** Returns the whole canvas in its own coordinates, to be cut into regions. */
  public Rect area() {
    return new Rect(0, 0, width(), height());
  }

  public Canvas region(Rect area) {
    return region(area.x(), area.y(), area.width(), area.height());
  }

  public Canvas region(int x, int y, int width, int height) {
    return new Canvas(this, new Rect(bounds.x() + x, bounds.y() + y, width, height));
  }

  public void clear() {
    fill(area(), ' ', Style.PLAIN);
  }

  /** Writes text and returns the column after it. */
  public int text(int x, int y, String text, Role role) {
    return text(x, y, text, theme.style(role));
  }

  /** Writes a line and returns the column after it. */
  public int text(int x, int y, Line line) {
    int next = x;
    for (Line.Span span : line.spans()) {
      next = text(next, y, span.text(), span.role());
    }
    return next;
  }

  public int text(int x, int y, String text, Style style) {
    String clean = Glyphs.clean(text);
    int next = x;
    int start = 0;
    while (start < clean.length()) {
      char glyph = clean.charAt(start);
      int end = start + 1;
      while (end < clean.length() && Glyphs.width(clean.charAt(end)) == 0) {
        end++;
      }
      int width = Glyphs.width(glyph);
      if (width == 2) {
        // These remain if the glyph is cut by an edge, or has a narrow stand-in.
        fill(new Rect(next, y, 2, 1), ' ', style);
      }
      if (shows(next, y) && shows(next + width - 1, y)) {
        boolean marked = end > start + 1 && theme.look().unicode();
        graphics.setCharacter(
            bounds.x() + next,
            bounds.y() + y,
            marked
                ? new StyledCharacter(clean.substring(start, end), style)
                : character(glyph, style));
      }
      next += width;
      start = end;
    }
    return next;
  }

  public void textRight(int y, String text, Role role) {
    textRight(y, Line.of(text, role));
  }

  public void textRight(int y, Line line) {
    text(Math.max(0, width() - line.width()), y, line.fit(width()));
  }

  public void textCentred(int y, String text, Role role) {
    textCentred(y, Line.of(text, role));
  }

  public void textCentred(int y, Line line) {
    text(Math.max(0, (width() - line.width()) / 2), y, line.fit(width()));
  }

  /** Writes clean text in the middle of a row, and returns the column after it. */
  public int textCentred(int y, String text, Style style) {
    return text((width() - Glyphs.width(text)) / 2, y, text, style);
  }

  /** Writes text wrapped to the canvas and returns the row after it. */
  public int paragraph(int y, String text, Role role) {
    int next = y;
    for (String line : wrap(text, width())) {
      text(0, next++, line, role);
    }
    return next;
  }

  /** Breaks text at line ends and between words, and inside a word only if it is too long. */
  public static List<String> wrap(String text, int width) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : text.lines().toList()) {
      String rest = Glyphs.clean(paragraph).stripTrailing();
      do {
        int end = Math.max(Glyphs.head(rest, width).length(), Math.min(1, rest.length()));
        int space = rest.lastIndexOf(' ', end);
        end = end < rest.length() && space > 0 ? space : end;
        lines.add(rest.substring(0, end).stripTrailing());
        rest = rest.substring(end).stripLeading();
      } while (!rest.isEmpty());
    }
    return lines;
  }

  /** Clears the canvas, draws a titled border round it, and returns the inside. */
  public Canvas box(String title) {
    clear();
    if (width() >= 2 && height() >= 2) {
      Style border = theme.style(Role.BORDER);
      String rule = "─".repeat(width() - 2);
      text(0, 0, "╭" + rule + "╮", border);
      text(0, height() - 1, "╰" + rule + "╯", border);
      fill(new Rect(0, 1, 1, height() - 2), '│', border);
      fill(new Rect(width() - 1, 1, 1, height() - 2), '│', border);
      if (!title.isEmpty() && width() > 4) {
        Line name = Line.of(title, Role.TITLE).fit(width() - 4);
        text(1, 0, Line.of(" ").then(name).then(" ", Role.PLAIN));
      }
    }
    return region(area().inset(1, 1));
  }

  /** Draws a {@link #box}, and returns its inside within a margin for text. */
  public Canvas panel(String title) {
    Canvas inside = box(title);
    return inside.region(inside.area().inset(1, 0));
  }

  public void fill(Rect area, char glyph, Style style) {
    Rect visible = region(area).clip;
    graphics.fillRectangle(
        new TerminalPosition(visible.x(), visible.y()),
        new TerminalSize(visible.width(), visible.height()),
        character(glyph, style));
  }

  /** Writes a glyph that is known to be clean and one column wide. */
  public void put(int x, int y, char glyph, Style style) {
    if (shows(x, y)) {
      graphics.setCharacter(bounds.x() + x, bounds.y() + y, character(glyph, style));
    }
  }

  private boolean shows(int x, int y) {
    return clip.contains(bounds.x() + x, bounds.y() + y);
  }

  private StyledCharacter character(char glyph, Style style) {
    return theme.character(theme.look().unicode() ? glyph : Glyphs.ascii(glyph), style);
  }
}

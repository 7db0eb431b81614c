package gridsweep.view.canvas;

import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.TextColor;
import gridsweep.view.theme.ColourMath;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** A screenshot as SVG, for the README. Lines and dots are shapes, so no font can misplace them. */
public final class Svg {
  private static final int WIDTH = 10;
  private static final int HEIGHT = 20;

  private static final Pattern WORD = Pattern.compile("[^ ]+");

  private final StringBuilder backgrounds = new StringBuilder();
  private final StringBuilder foregrounds = new StringBuilder();

  private final int foreground;
  private final int background;

  private Svg(boolean dark) {
    foreground = dark ? 0xdddddd : 0x1c1c1c;
    background = dark ? 0x14161b : 0xffffff;
  }

  public static String of(Picture grid) {
    Svg svg = new Svg(grid.dark());
    for (int row = 0; row < grid.rows(); row++) {
      svg.row(grid, row);
    }
    int width = (grid.columns() + 2) * WIDTH;
    int height = (grid.rows() + 1) * HEIGHT;
    return String.format(
            Locale.ROOT,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"%d %d %d %d\" width=\"%d\""
                + " height=\"%d\" font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\""
                + " font-size=\"16.6\" text-anchor=\"middle\">\n<g shape-rendering=\"crispEdges\">\n",
            -WIDTH,
            -HEIGHT / 2,
            width,
            height,
            width,
            height)
        + rectangle(-WIDTH, -HEIGHT / 2, width, height, svg.background)
        + svg.backgrounds
        + "</g>\n"
        + svg.foregrounds
        + "</svg>\n";
  }

  private void row(Picture grid, int row) {
    int column = 0;
    while (column < grid.columns()) {
      TextCharacter first = grid.at(column, row);
      List<String> run = new ArrayList<>();
      int x = column * WIDTH;
      for (; column < grid.columns() && alike(first, grid.at(column, row)); column++) {
        run.add(grid.at(column, row).getCharacterString());
      }
      run(run, x, row * HEIGHT, first);
    }
  }

  private static boolean alike(TextCharacter one, TextCharacter other) {
    return one.getForegroundColor().equals(other.getForegroundColor())
        && one.getBackgroundColor().equals(other.getBackgroundColor())
        && one.getModifiers().equals(other.getModifiers());
  }

  private void run(List<String> cells, int left, int y, TextCharacter style) {
    int front = rgb(style.getForegroundColor(), foreground);
    int back = rgb(style.getBackgroundColor(), background);
    int textColour = style.isReversed() ? back : front;
    int fillColour = style.isReversed() ? front : back;
    backgrounds.append(
        fillColour == background
            ? ""
            : rectangle(left, y, cells.size() * WIDTH, HEIGHT, fillColour));
    StringBuilder letters = new StringBuilder();
    StringBuilder path = new StringBuilder();
    for (int i = 0; i < cells.size(); i++) {
      char glyph = cells.get(i).charAt(0);
      int x = left + i * WIDTH;
      String stroke = stroke(glyph, x, y);
      path.append(stroke);
      backgrounds.append(glyph == '▀' ? rectangle(x, y, WIDTH, HEIGHT / 2, textColour) : "");
      letters.append(glyph == '▀' || !stroke.isEmpty() ? ' ' : glyph);
    }
    if (!path.isEmpty()) {
      foregrounds.append(
          String.format(
              Locale.ROOT,
              "<path d=\"%s\" stroke=\"#%06x\" stroke-width=\"1.5\" fill=\"none\"/>\n",
              path,
              textColour));
    }
    // Each word is placed by itself, so that a font of another width cannot shift the rest.
    WORD.matcher(letters)
        .results()
        .forEach(
            word -> {
              int middle = left + word.start() * WIDTH + Glyphs.width(word.group()) * WIDTH / 2;
              foregrounds.append(
                  String.format(
                      Locale.ROOT,
                      "<text x=\"%d\" y=\"%d\" fill=\"#%06x\"%s>%s</text>\n",
                      middle,
                      y + 15,
                      textColour,
                      style.isBold() ? " font-weight=\"bold\"" : "",
                      StringEscapeUtils.escapeXml10(
                          String.join("", cells.subList(word.start(), word.end())))));
            });
  }

  private static String stroke(char glyph, int x, int y) {
    if (Glyphs.isBraille(glyph)) {
      StringBuilder dots = new StringBuilder();
      for (int dot = 0; dot < 8; dot++) {
        if (BrailleDots.has(glyph, dot % 2, dot / 2)) {
          dots.append(
              String.format(Locale.ROOT, "M%d %dh2", x + 1 + dot % 2 * 5, y + 2 + dot / 2 * 5));
        }
      }
      return dots.toString();
    }
    String shape =
        switch (glyph) {
          case '─' -> "m0 10h10";
          case '│' -> "m5 0v20";
          case '┤' -> "m5 0v20m0-10h-5";
          case '╭' -> "m5 20v-5q0-5 5-5";
          case '╮' -> "m5 20v-5q0-5-5-5";
          case '╰' -> "m5 0v5q0 5 5 5";
          case '╯' -> "m5 0v5q0 5-5 5";
          default -> "";
        };
    return shape.isEmpty() ? "" : "M" + x + " " + y + shape;
  }

  private static int rgb(TextColor colour, int byDefault) {
    return colour == TextColor.ANSI.DEFAULT ? byDefault : ColourMath.rgb(colour);
  }

  private static String rectangle(int x, int y, int width, int height, int colour) {
    return String.format(
        Locale.ROOT,
        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#%06x\"/>\n",
        x,
        y,
        width,
        height,
        colour);
  }
}

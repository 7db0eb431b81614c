package gridsweep.view.canvas;

import com.googlecode.lanterna.TextCharacter;
import gridsweep.view.theme.Look;
import gridsweep.view.theme.Theme;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A picture in memory, to be printed or compared. */
public final class Picture implements Surface {
  private static final String RESET = "\u001b[0m";

  private final int columns;
  private final int rows;
  private final TextCharacter[] characters;
  private boolean dark = true;

  public Picture(int columns, int rows) {
    this.columns = columns;
    this.rows = rows;
    characters = new TextCharacter[columns * rows];
    Arrays.fill(characters, TextCharacter.DEFAULT_CHARACTER);
  }

  /** Returns a picture of a widget. */
  public static Picture of(Widget widget, int columns, int rows, Look look) {
    Picture grid = new Picture(columns, rows);
    grid.dark = look.dark();
    widget.draw(new Canvas(grid, new Theme(look)));
    return grid;
  }

  @Override
  public int columns() {
    return columns;
  }

  @Override
  public int rows() {
    return rows;
  }

  @Override
  public void put(int column, int row, char glyph, TextCharacter blank) {
    characters[row * columns + column] = blank.withCharacter(glyph);
  }

  /** Tells whether the colours were chosen for a dark background. */
  boolean dark() {
    return dark;
  }

  @Override
  public void combine(int column, int row, char mark) {
    TextCharacter base = at(column, row);
    characters[row * columns + column] =
        TextCharacter.fromString(
            base.getCharacterString() + mark,
            base.getForegroundColor(),
            base.getBackgroundColor(),
            base.getModifiers())[0];
  }

  public TextCharacter at(int column, int row) {
    return characters[row * columns + column];
  }

  /** Returns the text of each row, without colours or trailing spaces. */
  public List<String> lines() {
    return IntStream.range(0, rows).mapToObj(row -> line(row, false).stripTrailing()).toList();
  }

  /** Returns the rows with their colours as escape sequences, each ended by a line feed. */
  public String ansi() {
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < rows; row++) {
      text.append(line(row, true)).append('\n');
    }
    return text.toString();
  }

  private String line(int row, boolean styled) {
    StringBuilder text = new StringBuilder();
    String current = RESET;
    int column = 0;
    while (column < columns) {
      TextCharacter character = at(column, row);
      String wanted = styled ? escape(character) : RESET;
      if (!wanted.equals(current)) {
        text.append(wanted);
        current = wanted;
      }
      text.append(character.getCharacterString());
      column += Glyphs.width(character.getCharacterString());
    }
    return current.equals(RESET) ? text.toString() : text + RESET;
  }

  private static String escape(TextCharacter character) {
    String codes =
        (character.isBold() ? ";1" : "")
            + (character.isReversed() ? ";7" : "")
            + colour(character.getForegroundColor().getForegroundSGRSequence(), "39")
            + colour(character.getBackgroundColor().getBackgroundSGRSequence(), "49");
    return "\u001b[0" + codes + "m";
  }

  private static String colour(byte[] sequence, String byDefault) {
    String code = new String(sequence, StandardCharsets.US_ASCII);
    return code.equals(byDefault) ? "" : ";" + code;
  }
}

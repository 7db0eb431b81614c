package gridsweep.view.canvas;

import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.graphics.BasicTextImage;
import com.googlecode.lanterna.graphics.TextImage;
import gridsweep.view.theme.Look;
import gridsweep.view.theme.StyledCharacter;
import gridsweep.view.theme.Theme;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;

/** A picture in memory, to be printed or compared. */
public final class Picture {
  private static final String RESET = "\u001b[0m";

  private final TextImage image;
  private boolean dark = true;

  public Picture(int columns, int rows) {
    image = new BasicTextImage(columns, rows);
    image.setAll(StyledCharacter.BLANK);
  }

  /** Returns a picture of a widget. */
  public static Picture of(Widget widget, int columns, int rows, Look look) {
    Picture picture = new Picture(columns, rows);
    widget.draw(picture.canvas(new Theme(look)));
    return picture;
  }

  /** Returns a canvas that draws on this picture. */
  public Canvas canvas(Theme theme) {
    dark = theme.look().dark();
    return new Canvas(image.newTextGraphics(), theme);
  }

  public int columns() {
    return image.getSize().getColumns();
  }

  public int rows() {
    return image.getSize().getRows();
  }

  /** Tells whether the colours were chosen for a dark background. */
  boolean dark() {
    return dark;
  }

  public TextCharacter at(int column, int row) {
    return image.getCharacterAt(column, row);
  }

  /** Returns the text of each row, without colours or trailing spaces. */
  public List<String> lines() {
    return IntStream.range(0, rows()).mapToObj(row -> line(row, false).stripTrailing()).toList();
  }

  /** Returns the rows with their colours as escape sequences, each ended by a line feed. */
  public String ansi() {
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < rows(); row++) {
      text.append(line(row, true)).append('\n');
    }
    return text.toString();
  }

  private String line(int row, boolean styled) {
    StringBuilder text = new StringBuilder();
    String current = RESET;
    int column = 0;
    while (column < columns()) {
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

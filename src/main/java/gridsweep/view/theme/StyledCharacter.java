package gridsweep.view.theme;

import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TerminalTextUtils;
import com.googlecode.lanterna.TextCharacter;
import java.util.EnumSet;
import org.jspecify.annotations.Nullable;

/**
 * A Lanterna character that stores its width. Lanterna's own looks up Unicode blocks each time it
 * is asked, several times for every cell of a frame, and takes a letter with a combining mark to be
 * two columns wide.
 */
public final class StyledCharacter extends TextCharacter {
  public static final StyledCharacter BLANK = new StyledCharacter(" ", Style.PLAIN);

  private final String text;
  private final char glyph;
  private final transient Style style;
  private final boolean doubleWidth;

  /** Takes one glyph, followed by any combining marks. */
  // Only the deprecated constructors are open to a subclass.
  @SuppressWarnings("deprecation")
  public StyledCharacter(String text, Style style) {
    super(text.charAt(0), style.foreground(), style.background(), modifiers(style));
    // Lanterna's string is interned, which saves memory.
    this.text = text.length() == 1 ? super.getCharacterString() : text;
    this.style = style;
    glyph = text.charAt(0);
    doubleWidth = isWide(glyph);
  }

  /** Tells whether a glyph takes two columns. */
  public static boolean isWide(char glyph) {
    // Lanterna's answer is slow, so it is not asked about Latin, arrows, borders or braille.
    boolean narrow = glyph < '\u1100' || (glyph >= '\u2000' && glyph < '\u2e80');
    return !narrow && TerminalTextUtils.isCharDoubleWidth(glyph);
  }

  private static EnumSet<SGR> modifiers(Style style) {
    EnumSet<SGR> modifiers = EnumSet.noneOf(SGR.class);
    if (style.isBold()) {
      modifiers.add(SGR.BOLD);
    }
    if (style.isReversed()) {
      modifiers.add(SGR.REVERSE);
    }
    return modifiers;
  }

  boolean matches(char otherGlyph, Style other) {
    return glyph == otherGlyph
        && style.isBold() == other.isBold()
        && style.isReversed() == other.isReversed()
        && style.foreground().equals(other.foreground())
        && style.background().equals(other.background());
  }

  @Override
  public String getCharacterString() {
    return text;
  }

  @Override
  public boolean isDoubleWidth() {
    return doubleWidth;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof StyledCharacter that
            && matches(that.glyph, that.style)
            && text.equals(that.text));
  }

  @Override
  public int hashCode() {
    return 31 * super.hashCode() + text.hashCode();
  }
}

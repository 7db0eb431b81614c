package gridsweep.view.theme;

import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.TextColor.ANSI;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How each role looks on one kind of terminal. Make one for a terminal and keep it. */
public final class Theme {
  private static final int CACHE_BITS = 12;

  private final Look look;
  private final Palette palette;
  private final Map<Role, Style> styles = new EnumMap<>(Role.class);

  private final @Nullable StyledCharacter[] recentCharacters = new StyledCharacter[1 << CACHE_BITS];

  public Theme(Look look) {
    this.look = look;
    this.palette = new Palette(look);
    for (Role role : Role.values()) {
      styles.put(role, choose(role));
    }
  }

  public Look look() {
    return look;
  }

  boolean coloured() {
    return look.colours() != Look.Colours.NONE;
  }

  public boolean hasGreys() {
    return look.colours() == Look.Colours.INDEXED || look.colours() == Look.Colours.TRUE;
  }

  /** Tells whether one character can show two colours, one above the other. */
  public boolean hasHalfBlocks() {
    return coloured() && look.unicode();
  }

  public Palette palette() {
    return palette;
  }

  public Style style(Role role) {
    return styles.getOrDefault(role, Style.PLAIN);
  }

  /** Returns a character from a cache, since Lanterna runs a BreakIterator on each new one. */
  public StyledCharacter character(char glyph, Style style) {
    int colours = style.foreground().hashCode() * 8191 + style.background().hashCode();
    int emphasis = (style.isBold() ? 1 : 0) + (style.isReversed() ? 2 : 0);
    // Fibonacci hashing.
    int slot = ((colours * 8191 + glyph * 4 + emphasis) * 0x9e3779b9) >>> (32 - CACHE_BITS);
    StyledCharacter character = recentCharacters[slot];
    if (character == null || !character.matches(glyph, style)) {
      character = new StyledCharacter(String.valueOf(glyph), style);
      recentCharacters[slot] = character;
    }
    return character;
  }

  private Style choose(Role role) {
    return switch (role) {
      case PLAIN -> Style.PLAIN;
      case STRONG, TITLE -> Style.PLAIN.bold();
      case DIM -> coloured(246, 242, ANSI.WHITE, ANSI.BLACK_BRIGHT);
      case BORDER -> coloured(240, 248, ANSI.BLACK_BRIGHT, ANSI.BLACK_BRIGHT);
      case KEY -> coloured(80, 24, ANSI.CYAN_BRIGHT, ANSI.BLUE).bold();
      case ACCENT, FIRST_SERIES -> coloured(80, 25, ANSI.CYAN_BRIGHT, ANSI.BLUE);
      case GOOD -> coloured(114, 28, ANSI.GREEN_BRIGHT, ANSI.GREEN);
      case BAD -> coloured(210, 160, ANSI.RED_BRIGHT, ANSI.RED);
      case WARNING -> coloured(221, 130, ANSI.YELLOW_BRIGHT, ANSI.MAGENTA);
      case SELECTED -> coloured(80, 24, ANSI.CYAN, ANSI.BLUE).reversed();
      case SECOND_SERIES -> coloured(215, 130, ANSI.YELLOW_BRIGHT, ANSI.RED);
      case THIRD_SERIES -> coloured(176, 127, ANSI.MAGENTA_BRIGHT, ANSI.MAGENTA);
      case FOURTH_SERIES -> coloured(254, 236, ANSI.WHITE_BRIGHT, ANSI.BLACK);
    };
  }

  private Style coloured(int onDark, int onLight, ANSI basicOnDark, ANSI basicOnLight) {
    return switch (look.colours()) {
      case NONE -> Style.PLAIN;
      case SIXTEEN -> Style.PLAIN.withForeground(look.dark() ? basicOnDark : basicOnLight);
      case INDEXED, TRUE ->
          Style.PLAIN.withForeground(new TextColor.Indexed(look.dark() ? onDark : onLight));
    };
  }
}

package gridsweep.table;

import java.util.Locale;
import java.util.Optional;

/** True and false as scripts and spreadsheets write them. */
public final class Flags {
  private static final Optional<Boolean> TRUE = Optional.of(true);
  private static final Optional<Boolean> FALSE = Optional.of(false);

  private Flags() {}

  public static Optional<Boolean> parse(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true", "t", "1", "1.0", "1,0", "yes", "y", "wahr", "vrai", "verdadero" -> TRUE;
      case "false", "f", "0", "0.0", "0,0", "no", "n", "falsch", "faux", "falso", "" -> FALSE;
      default -> Optional.empty();
    };
  }
}

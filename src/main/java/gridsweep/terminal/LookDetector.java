package gridsweep.terminal;

import gridsweep.view.theme.Look;
import gridsweep.view.theme.Look.Colours;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Decides what a terminal can show from its user's environment variables. */
public final class LookDetector {
  /** The variables that matter. */
  public static final Set<String> VARIABLES =
      Set.of(
          "TERM",
          "COLORTERM",
          "COLORFGBG",
          "NO_COLOR",
          "WT_SESSION",
          "LC_ALL",
          "LC_CTYPE",
          "LANG",
          "GRIDSWEEP_COLOURS",
          "GRIDSWEEP_ASCII",
          "GRIDSWEEP_THEME");

  private final Map<String, String> environment;

  private LookDetector(Map<String, String> environment) {
    this.environment = environment;
  }

  /** Returns the look that the variables describe. {@code GRIDSWEEP_} ones take precedence. */
  public static Look from(Map<String, String> environment) {
    LookDetector detector = new LookDetector(environment);
    return new Look(
        detector.colours(),
        detector.unicode(),
        detector.dark(),
        detector.get("GRIDSWEEP_THEME").equals("dark"));
  }

  private Colours colours() {
    return switch (get("GRIDSWEEP_COLOURS")) {
      case "true", "truecolor", "24bit" -> Colours.TRUE;
      case "256" -> Colours.INDEXED;
      case "16" -> Colours.SIXTEEN;
      case "none", "0" -> Colours.NONE;
      default -> advertisedColours();
    };
  }

  private Colours advertisedColours() {
    String term = get("TERM");
    if (!get("NO_COLOR").isEmpty() || term.equals("dumb") || term.startsWith("vt1")) {
      return Colours.NONE;
    }
    if (get("COLORTERM").equals("truecolor")
        || get("COLORTERM").equals("24bit")
        || !get("WT_SESSION").isEmpty()
        || Stream.of("direct", "kitty", "alacritty", "wezterm", "ghostty", "foot")
            .anyMatch(term::contains)) {
      return Colours.TRUE;
    }
    return term.contains("256") ? Colours.INDEXED : Colours.SIXTEEN;
  }

  private boolean unicode() {
    String ascii = get("GRIDSWEEP_ASCII");
    if (!ascii.isEmpty()) {
      return ascii.equals("0") || ascii.equals("false") || ascii.equals("no");
    }
    String term = get("TERM");
    // The Linux console speaks UTF-8, but its fonts have no braille for the charts.
    if (term.equals("linux") || term.equals("dumb") || term.matches("vt\\d.*")) {
      return false;
    }
    // Windows and many SSH clients name no locale, and all of them speak UTF-8.
    return Stream.of(get("LC_ALL"), get("LC_CTYPE"), get("LANG"))
        .filter(locale -> !locale.isEmpty())
        .findFirst()
        .map(locale -> locale.contains("utf-8") || locale.contains("utf8"))
        .orElse(true);
  }

  private boolean dark() {
    return switch (get("GRIDSWEEP_THEME")) {
      case "dark" -> true;
      case "light" -> false;
      default -> !get("COLORFGBG").endsWith(";7") && !get("COLORFGBG").endsWith(";15");
    };
  }

  private String get(String name) {
    return environment.getOrDefault(name, "").strip().toLowerCase(Locale.ROOT);
  }
}

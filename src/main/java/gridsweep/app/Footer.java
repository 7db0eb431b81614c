package gridsweep.app;

import gridsweep.command.Command.Binding;
import gridsweep.command.Help;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The bottom row: the most important keys, each with its hint, as many as fit. */
record Footer(List<Binding> bindings) {
  /** The hints that come last on the row. Help and back are shown even when space is short. */
  private static final List<String> LAST = List.of("back", "quit", "help");

  /** Hints that are shown, in this order, only if a screen's own hints leave room. */
  private static final List<String> LOW_PRIORITY =
      List.of("play", "view", "quit", "world", "edit", "race", "cursor", "zoom", "command");

  private static final Pattern DIGITS = Pattern.compile("1(?: \\d)+ (\\d)");

  Line line(int width) {
    Map<String, List<Binding>> keys = new LinkedHashMap<>();
    for (Binding binding : bindings) {
      keys.computeIfAbsent(binding.hint().get(), hint -> new ArrayList<>()).add(binding);
    }
    keys.remove("");
    List<String> essential = List.of("help", "back");
    List<String> hints = new ArrayList<>(keys.keySet());
    hints.sort(
        Comparator.comparingInt(
            hint -> essential.contains(hint) ? -2 : LOW_PRIORITY.indexOf(hint)));
    Map<String, Line> shown = new HashMap<>();
    // The last entry needs no gap after it.
    int room = width + 2;
    for (String hint : hints) {
      Line entry = entry(keys, hint);
      if (entry.width() <= room) {
        shown.put(hint, entry);
        room -= entry.width();
      }
    }
    return keys.keySet().stream()
        .filter(shown::containsKey)
        .sorted(Comparator.comparingInt(LAST::indexOf))
        .map(shown::get)
        .reduce(Line.EMPTY, Line::then);
  }

  private static Line entry(Map<String, List<Binding>> keys, String hint) {
    return Line.of(
            DIGITS.matcher(Help.keys(keys.getOrDefault(hint, List.of()))).replaceAll("1-$1"),
            Role.KEY)
        .then(" " + hint + "  ", Role.DIM);
  }
}

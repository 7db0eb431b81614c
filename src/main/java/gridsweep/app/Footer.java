package gridsweep.app;

import gridsweep.command.Command.Binding;
import gridsweep.command.Help;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The keys that matter most, as many as fit on a line, each with its word. */
record Footer(List<Binding> bindings) {
  /** The ways out, which stand last. Help and back stay however little room there is. */
  private static final List<String> LAST = List.of("back", "quit", "help");

  /** Words that get what room is left by a screen's own, in this order. */
  private static final List<String> SPARE =
      List.of(
          "order", "play", "view", "quit", "world", "edit", "race", "cursor", "zoom", "command");

  Line line(int width) {
    Map<String, List<Binding>> keys = new LinkedHashMap<>();
    for (Binding binding : bindings) {
      keys.computeIfAbsent(binding.hint().get(), word -> new ArrayList<>()).add(binding);
    }
    keys.remove("");
    List<String> kept = List.of("help", "back");
    List<String> words = new ArrayList<>(keys.keySet());
    words.sort(Comparator.comparingInt(word -> kept.contains(word) ? -2 : SPARE.indexOf(word)));
    Set<String> shown = new HashSet<>();
    // The last entry needs no gap after it.
    int room = width + 2;
    for (String word : words) {
      int needed = entry(keys, word).width();
      if (needed <= room) {
        shown.add(word);
        room -= needed;
      }
    }
    return keys.keySet().stream()
        .filter(shown::contains)
        .sorted(Comparator.comparingInt(LAST::indexOf))
        .map(word -> entry(keys, word))
        .reduce(Line.EMPTY, Line::then);
  }

  private static Line entry(Map<String, List<Binding>> keys, String word) {
    return Line.of(Help.keys(keys.getOrDefault(word, List.of())), Role.KEY)
        .then(" " + word + "  ", Role.DIM);
  }
}

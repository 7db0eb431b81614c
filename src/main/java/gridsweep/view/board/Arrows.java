package gridsweep.view.board;

import gridsweep.solver.Model;
import gridsweep.view.canvas.Glyphs;
import gridsweep.world.Actions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.math.NumberUtils;

/** A state's tied actions in the room that there is. */
final class Arrows {
  private static final String LEFT_TO_RIGHT = "←↙↖↑↓↗↘→";

  private Arrows() {}

  static boolean numbered(Model model, int state) {
    return model.actions(state) > 0 && NumberUtils.isParsable(model.actionName(state, 0));
  }

  static String of(Model model, int state, int[] actions, int width) {
    if (actions.length == 0 || width <= 0) {
      return "";
    }
    List<String> symbols = new ArrayList<>(actions.length);
    int places = 0;
    for (int action : actions) {
      String symbol = Actions.symbol(model, state, action);
      symbols.add(symbol);
      int place = symbol.length() == 1 ? LEFT_TO_RIGHT.indexOf(symbol.charAt(0)) : -1;
      places |= place < 0 ? 0 : 1 << place;
    }
    if (Integer.bitCount(places) < actions.length) {
      return names(symbols, width);
    }
    char[] arrows = new char[actions.length];
    for (int i = 0; places != 0; places &= places - 1) {
      arrows[i++] = LEFT_TO_RIGHT.charAt(Integer.numberOfTrailingZeros(places));
    }
    return abbreviated(new String(arrows), width);
  }

  private static String abbreviated(String arrows, int width) {
    String text = arrows.length() > 2 || width < 2 ? arrows.replace("↑↓", "↕") : arrows;
    if (text.length() <= width) {
      return text;
    }
    return switch (text) {
      case "←→" -> "↔";
      case "←↑" -> "┘";
      case "←↓" -> "┐";
      case "↑→" -> "└";
      case "↓→" -> "┌";
      case "←↕" -> "┤";
      case "↕→" -> "├";
      case "←↑→" -> "┴";
      case "←↓→" -> "┬";
      default -> "┼";
    };
  }

  private static String names(List<String> names, int width) {
    String all = Glyphs.clean(String.join(" ", names));
    if (Glyphs.width(all) <= width) {
      return all;
    }
    String first = Glyphs.clean(names.get(0));
    if (width <= 4
        && names.size() == 1
        && !first.isEmpty()
        && Character.isLetter(first.charAt(0))) {
      return Glyphs.head(first.substring(0, 1).toUpperCase(Locale.ROOT), width);
    }
    String more = names.size() > 1 ? "+" : "";
    String head = Glyphs.head(first, width - more.length());
    // Half a word can be guessed, but half a number is another number.
    boolean misleads =
        !head.equals(first) && !first.isEmpty() && !Character.isLetter(first.charAt(0));
    return misleads ? "+" : head + more;
  }
}

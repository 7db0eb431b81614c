package gridsweep.table.printed;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * The words of one world, which tell its tables from the text around them.
 *
 * @param states tells a state's name
 * @param entries tells a word that can stand in a table, such as an action's name
 * @param hasAxes whether the states form a table of two variables
 * @param gridRow takes the words above a grid and a row's label, and names the row's states; none
 *     if those are not the labels of the world's axes
 */
public record Lexicon(
    Predicate<String> states,
    Predicate<String> entries,
    boolean hasAxes,
    BiFunction<List<String>, String, List<String>> gridRow) {
  private static final Pattern COORDINATES = Pattern.compile("[(\\[]*+-?\\d[\\d.]*+(,.*)?[)\\]]*");
  private static final Pattern NUMERIC = Pattern.compile("[-+]?\\.?\\d[^\\s:=\\[\\]{}()]*+");

  /** Any number or tuple may be meant as a state, and is refused later if there is none. */
  boolean isKey(String word) {
    return states.test(word) || COORDINATES.matcher(word).matches();
  }

  /** A mistyped number is a cell too, so that it is refused and not passed over. */
  boolean isCell(String word) {
    return word.codePointCount(0, word.length()) <= 1
        || NUMERIC.matcher(word).matches()
        || WrittenNumber.is(word)
        || entries.test(word)
        || (word.charAt(0) == '(' && word.endsWith(")") && isKey(word))
        || states.test(word);
  }

  /** Tells a row, which may have a stray word in it, from a sentence. */
  boolean areCells(List<String> words) {
    return 4 * words.stream().filter(word -> !isCell(word)).count() <= words.size();
  }
}

package gridsweep.world.answer;

import gridsweep.io.BadInputException;
import gridsweep.table.printed.Printout.TextLine;
import gridsweep.text.PlainText;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The lines of a file that are in no table. They may still hide one, in a form that is unknown. */
record SkippedText(List<TextLine> lines, int states, Predicate<String> isAction, String source) {
  private static final Pattern DECIMAL = Pattern.compile("\\d\\.\\d");
  private static final Pattern TRAILING_DIGITS =
      Pattern.compile("(?:[^:=]*+[:=]\\s*+)?(\\d[\\d\\s,]{2,}+)");
  private static final Pattern MOVES = Pattern.compile("[\\p{P}\\p{S}vUDLRGHSTXx]{2,}");
  private static final int MOST_LINES_NAMED = 6;

  /** Returns a phrase that names the lines with numbers in them, if there are any. */
  Optional<String> description() {
    List<String> numbered =
        lines.stream()
            .filter(line -> line.text().chars().anyMatch(Character::isDigit))
            .map(line -> "" + line.line())
            .distinct()
            .toList();
    return numbered.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "the numbers in the text of "
                + (numbered.size() == 1 ? "line " : "lines ")
                + PlainText.list(numbered, ", ", MOST_LINES_NAMED));
  }

  /** Returns a fault if the lines have enough numbers or actions for most of the states. */
  Optional<BadInputException> hiddenTable() {
    return find("numbers", SkippedText::decimals, Math.max(3, states * 3L / 4))
        .or(
            () ->
                find(
                    "actions",
                    this::actions,
                    Math.max(Math.min(5, Math.max(3, states)), states / 2)));
  }

  private Optional<BadInputException> find(String what, ToLongFunction<String> count, long enough) {
    return lines.stream().map(TextLine::text).mapToLong(count).sum() < enough
        ? Optional.empty()
        : lines.stream()
            .filter(line -> count.applyAsLong(line.text()) > 0)
            .findFirst()
            .map(
                line ->
                    BadInputException.at(
                        source,
                        line.line(),
                        "these " + what + " are in no table that can be read"));
  }

  private static long decimals(String line) {
    long count = DECIMAL.matcher(line).results().count();
    boolean listsValues = count > 2 && Title.of(line).content() == Content.VALUES;
    return count > 0 && (listsValues || !Title.reportsOnTheRun(line)) ? count : 0;
  }

  /** Counts the actions that a line names, in words or in a string such as {@code >>v.} or 0331. */
  private long actions(String line) {
    Matcher digits = TRAILING_DIGITS.matcher(line);
    if (digits.matches() && (digits.start(1) == 0 || Title.of(line).content() == Content.POLICY)) {
      return digits.group(1).chars().filter(Character::isDigit).count();
    }
    return Arrays.stream(line.split("[\\s,:'()]+", -1))
        .flatMap(
            word ->
                MOVES.matcher(word).matches()
                    ? word.chars().mapToObj(Character::toString)
                    : Stream.of(word).filter(name -> name.matches("\\p{L}\\w+")))
        .filter(isAction.or(word -> word.matches("a\\d+")))
        .count();
  }
}

package gridsweep.world.answer;

import gridsweep.io.BadInputException;
import gridsweep.table.printed.Printout.TextLine;
import gridsweep.text.PlainText;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The lines of a file that are in no table. They may still hide one, in a form that is unknown. */
record SkippedText(
    List<TextLine> lines,
    int states,
    TableShapes shapes,
    Predicate<String> isAction,
    String source) {
  private static final Pattern DECIMAL = Pattern.compile("\\d\\.\\d");
  private static final Pattern TRAILING_DIGITS =
      Pattern.compile("(?:[^:=]*+[:=]\\s*+)?(\\d[\\d\\s,]{2,}+)");
  private static final Pattern MOVES = Pattern.compile("[\\p{P}\\p{S}vUDLRGHSTXx]{2,}");
  private static final Pattern LABEL = Pattern.compile("^[^:=]*+[:=]");
  private static final Pattern WORD = Pattern.compile("(?<![\\w.])[\\p{L}\\p{So}][^\\s,;|]*+");

  /** Besides its actions, a policy may have words for a wall, a goal and a hole. */
  private static final int OTHER_WORDS = 3;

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
                    Math.max(Math.min(5, Math.max(3, states)), states / 2)))
        .or(this::unknownPolicy);
  }

  /** Finds neighbouring lines with a word for each state, in words that are no known actions. */
  private Optional<BadInputException> unknownPolicy() {
    for (int start = 0, end = 1; start < lines.size(); start = end++) {
      while (end < lines.size() && continues(lines.get(end - 1), lines.get(end))) {
        end++;
      }
      // The first line may be a title.
      for (int first = start; first < Math.min(end, start + 2); first++) {
        String title = first > start ? lines.get(start).text() : "";
        if (isPolicy(title, lines.subList(first, end))) {
          String problem = "these words look like a policy, but are not this world's actions";
          return Optional.of(BadInputException.at(source, lines.get(first).line(), problem));
        }
      }
    }
    return Optional.empty();
  }

  /** A title or a report on the run stands alone, or begins a new block of lines. */
  private static boolean continues(TextLine above, TextLine line) {
    return line.line() == above.line() + 1
        && Title.of(line.text()).content() == null
        && !line.text().strip().endsWith(":")
        && !Title.reportsOnTheRun(line.text());
  }

  /** A policy has few different words. They repeat, unless its title says what it is. */
  private boolean isPolicy(String title, List<TextLine> block) {
    List<String> words =
        block.stream()
            .map(line -> LABEL.matcher(line.text()).replaceFirst(""))
            .flatMap(line -> WORD.matcher(line).results().map(MatchResult::group))
            .toList();
    Matcher label = LABEL.matcher(block.get(0).text());
    boolean titled = Title.of(label.find() ? label.group() : title).content() == Content.POLICY;
    long different = words.stream().distinct().count();
    return words.size() > 1
        && shapes.fitsPolicy(words.size())
        && different <= shapes.mostActions() + OTHER_WORDS
        && (3 * different <= 2L * words.size() || (titled && different <= shapes.mostActions()));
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

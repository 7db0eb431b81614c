package gridsweep.world.answer;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the text above a table says of it.
 *
 * @param content what its last line says that the table holds, if it says
 * @param unrelated whether that line is the name of something that is not checked, such as the
 *     rewards
 * @param step the sweep or iteration that it counts: 0 for the start, {@link #FINAL} or {@link
 *     #UNCOUNTED}
 * @param subject its other words, which tell one run or method from another
 */
public record Title(@Nullable Content content, boolean unrelated, long step, Set<String> subject) {
  static final long UNCOUNTED = -1;
  public static final long FINAL = Long.MAX_VALUE;
  static final Title NONE = new Title(null, false, UNCOUNTED, Set.of());

  private static final String STEPS =
      "(?:sweep|iter|iteration|step|episode|round|epoch|pass|k|t)s?";
  private static final String ENDS = "final|converged?|convergence|last|end|done|finished|stable";
  private static final String VALUES = "v|q|values?|utility|utilities";
  private static final String POLICY = "pi|π|policy|actions?|moves|arrows";
  private static final String OTHER_TABLES =
      "(?:delta|diff|difference|change|error|residual|count|visit|time|length|path|trajectory|map"
          + "|layout|shape|size|(?<!expected |total |discounted )reward)s?";
  private static final String SETTINGS =
      "(?:start|goal|terminal|wall|theta|gamma|alpha|epsilon|seed)s?";
  private static final String OTHERS = OTHER_TABLES + "|" + SETTINGS;

  private static final Pattern COUNT =
      words(STEPS + " (\\d{1,15})|(\\d{1,15}) (?:\\w\\w )?" + STEPS);
  private static final Pattern START =
      words(
          "(initial|starting)( random)?( (" + VALUES + "|" + POLICY + "|table|guess)|$)|^before$");
  private static final Pattern END = words(ENDS);
  private static final Pattern NAMES_VALUES = words(VALUES);
  private static final Pattern NAMES_POLICY = words(POLICY);
  private static final Pattern NAMES_OTHER = words(OTHERS);
  private static final Pattern NAMES_STATE = words("state \\d+");
  private static final Pattern ONLY_OTHER =
      Pattern.compile(
          "(?:(?:the|state|max|v|q|value|policy) )*(?:(?:"
              + OTHER_TABLES
              + ") ?)+(?:table|grid|matrix)?");

  private static final Pattern GENERAL =
      words(
          String.join("|", STEPS, ENDS, VALUES, POLICY, OTHERS)
              + "|initial|before|starting|after|at|in|of|the|is|with|max|optimal|best|greedy"
              + "|state|s|function|table|grid|results?|e|\\d+");

  static Title of(String text) {
    String all = plain(text);
    String last = plain(lastLine(text));
    boolean values = NAMES_VALUES.matcher(last).find();
    boolean policy = NAMES_POLICY.matcher(last).find();
    return new Title(
        values == policy ? null : values ? Content.VALUES : Content.POLICY,
        ONLY_OTHER.matcher(last).matches(),
        step(all),
        Arrays.stream(all.split(" ", -1))
            .filter(word -> !word.isEmpty() && !GENERAL.matcher(word).matches())
            .collect(Collectors.toSet()));
  }

  /** Tells whether a line is about a run's settings or progress, and so not about values. */
  static boolean reportsOnTheRun(String line) {
    String words = plain(line);
    return (step(words) != UNCOUNTED || NAMES_OTHER.matcher(words).find())
        && !NAMES_STATE.matcher(words).find();
  }

  static String lastLine(String text) {
    return text.substring(text.lastIndexOf('\n') + 1);
  }

  /** A table under "Policy:" is still part of the "Iteration 3" above the table before it. */
  Title after(Title previous) {
    return step == UNCOUNTED && subject.isEmpty() && previous.step > 0
        ? new Title(content, unrelated, previous.step, previous.subject)
        : this;
  }

  /** Returns the title of one of the table's columns. */
  Title withColumn(Title column) {
    Set<String> both = new HashSet<>(subject);
    both.addAll(column.subject);
    return new Title(
        column.content, unrelated, column.step == UNCOUNTED ? step : column.step, both);
  }

  /** Tells whether the later table comes from a later step of the same run. */
  public boolean isContinuedBy(Title later) {
    return step != UNCOUNTED
        && ((step == 0 && later.step != 0)
            || (later.step > step && subject.containsAll(later.subject)));
  }

  private static long step(String words) {
    if (END.matcher(words).find()) {
      return FINAL;
    }
    return COUNT
        .matcher(words)
        .results()
        .map(count -> Long.parseLong(count.group(count.group(1) == null ? 2 : 1)))
        .reduce((earlier, later) -> later)
        .orElse(START.matcher(words).find() ? 0L : UNCOUNTED);
  }

  /** Returns lower-case words with single spaces, and a method's name as one word. */
  private static String plain(String text) {
    return text.toLowerCase(Locale.ROOT)
        .replaceAll("[^\\p{L}\\d]+|(?<=\\p{L})(?=\\d)|(?<=\\d)(?=\\p{L})", " ")
        .replaceAll("\\b(value|policy|q) (iteration|evaluation|learning)", "$1_$2")
        .replaceAll("\\b(part|question|task|exercise|problem|method|run) (\\d+)", "$1_$2")
        .replaceAll("\\b(first|one)\\b", "1")
        .replaceAll("\\b(second|two)\\b", "2")
        .strip();
  }

  private static Pattern words(String alternatives) {
    return Pattern.compile("(?<!\\S)(?:" + alternatives + ")(?!\\S)");
  }
}

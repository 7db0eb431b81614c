package gridsweep.command;

import gridsweep.io.BadInputException;
import gridsweep.table.Numerals;
import gridsweep.text.Spelling;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.apache.commons.text.StringTokenizer;
import org.apache.commons.text.matcher.StringMatcherFactory;

/** The words after a command's name, read in order. Double quotes hold a word together. */
public final class Arguments {
  private final Command command;
  private final List<String> words;
  private final String line;
  private int read;

  Arguments(Command command, String text) {
    this.command = command;
    this.line = (command.name() + " " + text).strip();
    this.words = words(text);
    if (words.size() > command.mostArguments()) {
      throw refusal("Too many words after " + command.name() + ".");
    }
  }

  /**
   * Returns one word as the arguments of a command with this usage, to read it as the lab would.
   */
  public static Arguments of(String usage, String word) {
    return new Arguments(Command.of(usage, "", arguments -> ""), quote(word));
  }

  /** Returns why an option's value was refused, without the usage of the lab's command. */
  public static String aboutOption(String option, RuntimeException refusal) {
    return "--" + option + ": " + String.valueOf(refusal.getMessage()).replaceFirst(" Use: .*", "");
  }

  static List<String> words(String text) {
    return new StringTokenizer(text)
        .setQuoteMatcher(StringMatcherFactory.INSTANCE.doubleQuoteMatcher())
        .getTokenList();
  }

  /** Returns a word in the form that reads back as one argument. */
  public static String quote(String word) {
    return word.matches("[^\\s\"]+") ? word : '"' + word.replace("\"", "\"\"") + '"';
  }

  /** Returns the whole line, with the command's name. */
  public String line() {
    return line;
  }

  public boolean hasNext() {
    return read < words.size();
  }

  public String word() {
    if (!hasNext()) {
      throw refusal("Something is missing.");
    }
    return words.get(read++);
  }

  /** Reads the next word if it is this one. */
  public boolean flag(String word) {
    boolean found = hasNext() && words.get(read).equalsIgnoreCase(word);
    read += found ? 1 : 0;
    return found;
  }

  /** Reads all that is left as one text, such as a path with spaces. */
  public String rest() {
    StringBuilder text = new StringBuilder(word());
    while (hasNext()) {
      text.append(' ').append(word());
    }
    return text.toString();
  }

  /** Reads a decimal, with a point or a comma, or a fraction such as 1/3. */
  public double number(double min, double max) {
    String word = word();
    double value = parsed(word, Numerals::typed);
    if (!(value >= min && value <= max)) {
      throw outOfRange(word, Numbers.brief(min), Numbers.brief(max));
    }
    return value;
  }

  /** Reads a whole number, which may be written 10000, 10,000 or 10_000. */
  public long whole(long min, long max) {
    String word = word();
    long value = parsed(word, Numerals::whole);
    if (value < min || value > max) {
      throw outOfRange(word, Numbers.count(min), Numbers.count(max));
    }
    return value;
  }

  private <T> T parsed(String word, Function<String, T> grammar) {
    try {
      return grammar.apply(word);
    } catch (BadInputException e) {
      throw refusal(e.getMessage() + ".");
    }
  }

  /** Reads the name of one of the choices, or a beginning that only one of them has. */
  public <T> T choice(Collection<T> choices, Function<T, String> name) {
    String word = word().toLowerCase(Locale.ROOT);
    List<T> begun = choices.stream().filter(each -> name.apply(each).startsWith(word)).toList();
    for (T each : begun) {
      if (begun.size() == 1 || name.apply(each).equals(word)) {
        return each;
      }
    }
    List<String> names = (begun.isEmpty() ? choices : begun).stream().map(name).toList();
    throw new CommandException(
        Spelling.nearest(word, names)
            .filter(nearest -> begun.isEmpty())
            .map(nearest -> "There is no \"" + word + "\". Did you mean " + nearest + "?")
            .orElse("Instead of \"" + word + "\", choose " + String.join(", ", names) + "."));
  }

  /** Reads a choice; with no word, takes the one after the current, or with "previous" before. */
  public <T> T choiceOrNext(List<T> choices, Function<T, String> name, T current) {
    int step = flag("previous") ? -1 : hasNext() ? 0 : 1;
    return step == 0
        ? choice(choices, name)
        : choices.get(Math.floorMod(choices.indexOf(current) + step, choices.size()));
  }

  private static CommandException outOfRange(String word, String min, String max) {
    return new CommandException(
        word + " is out of range: it goes from " + min + " to " + max + ".");
  }

  private CommandException refusal(String cause) {
    return new CommandException(cause + " Use: " + command.usage());
  }
}

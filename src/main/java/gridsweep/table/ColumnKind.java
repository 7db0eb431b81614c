package gridsweep.table;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** What the name of a column, or the label before a number, says that it holds. */
public enum ColumnKind {
  STATE(
      "s|states?|stateid|index|cell|zustand|état|estado"
          + "|(from|source|src)(state)?|(id)?statefrom|(current|start)state"),
  ROW("r|row|i|y"),
  COLUMN("c|col|column|j|x"),
  VALUE(
      "v|vs|vpi|vstar|val|(state|optimal)?values?|valuefunction|utility|estimate|wert|valeur|valor"
          + "|q(sa|values?)?"),
  ACTION("a|pi|pis|π|(best|optimal)?(actions?|policy)|idaction|actionid|aktion|acción"),
  NEXT(
      "(next|to|target|destination|dest|dst|successor)(state)?|(id)?stateto|(new|end)state"
          + "|(s|state)('|prime|next)|nexts|sp"),
  PROBABILITY("p|(transition)?prob(ability)?"),
  REWARD("r|rewards?"),
  DONE("(is)?(done|terminal|end|final)|terminate[ds]|ends|ended|finished"),
  GAMMA("gamma|γ|discount(factor)?"),
  UNKNOWN(".*");

  private static final List<ColumnKind> IN_ANSWERS =
      List.of(STATE, ROW, COLUMN, VALUE, ACTION, PROBABILITY);
  private static final List<ColumnKind> IN_MODELS =
      List.of(STATE, ACTION, NEXT, PROBABILITY, REWARD, DONE, GAMMA);
  private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}']");

  private final Pattern names;

  ColumnKind(String names) {
    this.names = Pattern.compile(names, Pattern.DOTALL);
  }

  /** The kind in a table of values or a printed policy, where {@code r} is a row. */
  public static ColumnKind of(String name) {
    return among(IN_ANSWERS, plain(name)).orElse(UNKNOWN);
  }

  /**
   * The kind in a table of transitions, where {@code r} is a reward and pandas numbers the rows.
   */
  public static Optional<ColumnKind> inModel(String name) {
    return plain(name).equals("index") ? Optional.empty() : among(IN_MODELS, plain(name));
  }

  /** A name in lower case, with no punctuation but a prime. */
  static String plain(String name) {
    String lower = name.toLowerCase(Locale.ROOT).replace('′', '\'').replace('’', '\'');
    return PUNCTUATION.matcher(lower).replaceAll("");
  }

  private static Optional<ColumnKind> among(List<ColumnKind> kinds, String plain) {
    return kinds.stream().filter(kind -> kind.names.matcher(plain).matches()).findFirst();
  }

  public boolean isAnswer() {
    return this == VALUE || this == ACTION;
  }
}

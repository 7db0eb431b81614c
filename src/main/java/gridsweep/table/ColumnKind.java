package gridsweep.table;

import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;

/** What the name of a column, or the label before a number, says that it holds. */
public enum ColumnKind {
  STATE("s|states?|stateid|index|cell|zustand|état|estado"),
  ROW("r|row|i|y"),
  COLUMN("c|col|column|j|x"),
  VALUE(
      "v|vs|vpi|vstar|val|(state|optimal)?values?|valuefunction|utility|estimate|wert|valeur|valor"
          + "|q(sa|values?)?"),
  ACTION("a|pi|pis|π|(best|optimal)?(actions?|policy)|aktion|acción"),
  PROBABILITY("p|prob|probability"),
  UNKNOWN(".*");

  private static final Pattern PUNCTUATION = Pattern.compile("[\\s_(),*\\[\\]-]");

  private final Pattern names;

  ColumnKind(String names) {
    this.names = Pattern.compile(names, Pattern.DOTALL);
  }

  public static ColumnKind of(String name) {
    String plain = PUNCTUATION.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
    return Arrays.stream(values())
        .filter(kind -> kind.names.matcher(plain).matches())
        .findFirst()
        .orElseThrow();
  }

  public boolean isAnswer() {
    return this == VALUE || this == ACTION;
  }
}

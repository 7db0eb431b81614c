package gridsweep.table.printed;

import gridsweep.table.ColumnKind;
import gridsweep.table.printed.PrintedTable.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Reads a line that names a state and then says something of it, such as {@code V(3) = 0.5} or
 * {@code State 3: value 0.5, action left}. A word before an entry is the entry's column name.
 */
final class Statements {
  private static final Pattern FILLER =
      Pattern.compile("(?i)the|of|in|for|at|is|best|optimal|[|-]");

  private final Lexicon lexicon;
  private final List<Row> rows = new ArrayList<>();
  private String name = "";

  private Statements(Lexicon lexicon) {
    this.lexicon = lexicon;
  }

  /** Returns a row for each state that the line is about; none if it is another kind of line. */
  static List<Row> read(List<Token> line, Lexicon lexicon) {
    Statements statements = new Statements(lexicon);
    List<Token> tokens =
        line.stream()
            .filter(token -> !token.isWord() || !FILLER.matcher(token.text()).matches())
            .toList();
    for (int i = 0; i < tokens.size(); i++) {
      if (!statements.take(tokens.get(i), i == 0, i + 1 < tokens.size())) {
        return List.of();
      }
    }
    boolean complete = statements.rows.stream().noneMatch(row -> row.cells().isEmpty());
    return complete ? statements.rows : List.of();
  }

  /** Tells whether the line can still be a statement with this token in it. */
  private boolean take(Token token, boolean first, boolean more) {
    boolean subscript = !token.isWord() && !token.text().isEmpty();
    if (more && namesState(token, first, subscript)) {
      startRow(token);
      boolean announced = ColumnKind.of(name) == ColumnKind.STATE;
      name = subscript ? token.text() : announced ? "" : name;
      return true;
    }
    if (rows.isEmpty()) {
      // The word "state" in "value of state 3" must not push out "value".
      ColumnKind kind = ColumnKind.of(token.text());
      name = token.text();
      return token.isWord() && (kind.isAnswer() || kind == ColumnKind.STATE);
    }
    if (token.isWord()) {
      takeWord(token, more);
    } else if (subscript && token.label()) {
      name = token.text();
    } else if (token.label() && last().cells().isEmpty()) {
      // The second index of Q[3][1].
      Row row = rows.remove(rows.size() - 1);
      rows.add(new Row(row.key() + "," + token.key(), row.names(), row.cells(), row.line()));
    } else {
      takeAll(token);
    }
    return true;
  }

  private boolean namesState(Token token, boolean first, boolean subscript) {
    if (!token.isFlat() && !token.label()) {
      return false;
    }
    List<String> words = token.words();
    if (words.isEmpty() || !(lexicon.isKey(token.key()) || lexicon.isKey(words.get(0)))) {
      return false;
    }
    if (subscript) {
      return ColumnKind.of(token.text()).isAnswer();
    }
    boolean whole = words.stream().noneMatch(word -> word.contains("."));
    return ColumnKind.of(name) == ColumnKind.STATE
        || (whole && (first || (token.label() && (rows.isEmpty() || isListOfPairs()))));
  }

  /** In {@code 0: 0.5, 1: 0.6} every label is a state, but not in {@code State 0: 0: 0.5}. */
  private boolean isListOfPairs() {
    return last().cells().size() == 1 && last().names().get(0).isEmpty();
  }

  private void startRow(Token key) {
    if (rows.isEmpty() || !key.key().equals(last().key())) {
      rows.add(new Row(key.key(), new ArrayList<>(), new ArrayList<>(), key.line()));
    }
  }

  private void takeWord(Token word, boolean more) {
    boolean entry = lexicon.isCell(word.text()) && !word.label();
    if (entry || (!more && (last().cells().isEmpty() || !name.isEmpty()))) {
      last().names().add(name);
      last().cells().add(word.text());
    } else {
      name = word.text();
    }
  }

  private void takeAll(Token brackets) {
    for (Token item : brackets.items()) {
      if (item.isWord()) {
        takeWord(item, true);
      } else {
        takeAll(item);
      }
    }
  }

  private Row last() {
    return rows.get(rows.size() - 1);
  }
}

package gridsweep.table.printed;

import java.util.List;

/**
 * A word, or a pair of brackets with the tokens between them.
 *
 * @param text the word; for brackets, the name straight before them, as in {@code V[3]}
 * @param bracket the opening bracket, or a space for a word
 * @param label whether a colon, an equals sign or an arrow follows
 */
record Token(String text, char bracket, List<Token> items, boolean label, int line) {
  static Token word(String text, int line) {
    return new Token(text, ' ', List.of(), false, line);
  }

  Token asLabel() {
    return new Token(text, bracket, items, true, line);
  }

  boolean isWord() {
    return bracket == ' ';
  }

  /** Tells whether there are no brackets within these. */
  boolean isFlat() {
    return items.stream().allMatch(Token::isWord);
  }

  boolean isDictionary() {
    return bracket == '{' && items.stream().anyMatch(Token::label);
  }

  /** Returns the words at every depth. */
  List<String> words() {
    return isWord()
        ? List.of(text)
        : items.stream().flatMap(item -> item.words().stream()).toList();
  }

  /** Returns the token as a state's name: {@code (2, 3)} becomes {@code 2,3}. */
  String key() {
    return String.join(",", words());
  }
}

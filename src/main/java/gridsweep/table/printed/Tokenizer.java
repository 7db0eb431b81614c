package gridsweep.table.printed;

import gridsweep.io.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Splits a line into words and brackets, and reads on until the brackets close. One loose grammar
 * covers JSON and the prints of Python, NumPy and Java, which no JSON parser takes.
 */
final class Tokenizer {
  private static final int DEEPEST = 50;

  /** Commas part words, but outside brackets not those in {@code 2,3} or {@code 0,5}. */
  private static final Pattern WORD = Pattern.compile("(?:(?!->)[^\\s,;:=\\[\\]{}()])++");

  private static final Pattern OUTER_WORD =
      Pattern.compile("(?:(?!->)[^\\s,;:=\\[\\]{}()]|(?<=\\d),(?=\\w))++");
  private static final Pattern QUOTED =
      Pattern.compile("\"((?:[^\"\\\\\\n]|\\\\.)*+)\"|'([^'\\n]*+)'");
  private static final Pattern LABEL_MARK = Pattern.compile("\\h*+(?:=>|->|[:=])");

  /** Calls that only wrap their argument, such as {@code np.float64(0.5)}. */
  private static final Pattern WRAPPER = Pattern.compile("array|tensor|\\w*dict|\\w+\\.[\\w.]+");

  private final String text;
  private final String source;
  private final Matcher matcher;
  private int position;
  private int line;

  Tokenizer(String text, String source, int position, int line) {
    this.text = text;
    this.source = source;
    this.position = position;
    this.line = line;
    matcher = WORD.matcher(text).useTransparentBounds(true);
  }

  /** Returns where the line that was read ends. */
  int position() {
    return position;
  }

  int line() {
    return line;
  }

  List<Token> readLine() {
    return items(' ', 0);
  }

  private List<Token> items(char bracket, int depth) {
    List<Token> items = new ArrayList<>();
    int opened = line;
    if (depth > DEEPEST) {
      throw BadInputException.at(source, line, "the brackets are nested too deeply");
    }
    while (position < text.length()) {
      char next = text.charAt(position);
      if (next == '\n' && (depth == 0 || (bracket == '(' && isUnclosedAside(items)))) {
        return items;
      }
      Token token = token(depth);
      if (token != null) {
        items.add(accept(LABEL_MARK) ? token.asLabel() : token);
      } else {
        position++;
        line += next == '\n' ? 1 : 0;
        if (depth > 0 && ")]}".indexOf(next) >= 0) {
          return items;
        }
      }
    }
    if (depth > 0 && bracket != '(') {
      throw BadInputException.at(source, opened, "a " + bracket + " is never closed");
    }
    return items;
  }

  /** Tells a stray parenthesis in a sentence from a tuple that goes on in the next line. */
  private boolean isUnclosedAside(List<Token> items) {
    return text.charAt(position - 1) != ',' && items.stream().allMatch(Token::isWord);
  }

  private @Nullable Token token(int depth) {
    if (accept(QUOTED)) {
      return Token.word(matcher.group(matcher.group(1) == null ? 2 : 1).strip(), line);
    }
    String word = accept(depth == 0 ? OUTER_WORD : WORD) ? matcher.group() : "";
    boolean opens = position < text.length() && "([{".indexOf(text.charAt(position)) >= 0;
    if (!opens || WrittenNumber.is(word)) {
      return word.isEmpty() ? null : Token.word(word, line);
    }
    int opened = line;
    char bracket = text.charAt(position++);
    List<Token> items = items(bracket, depth + 1);
    if (bracket == '(' && !items.isEmpty() && WRAPPER.matcher(word).matches()) {
      return items.stream().filter(item -> !item.isWord()).findFirst().orElse(items.get(0));
    }
    return new Token(word, bracket, items, false, opened);
  }

  private boolean accept(Pattern pattern) {
    boolean found = matcher.usePattern(pattern).region(position, text.length()).lookingAt();
    position = found ? matcher.end() : position;
    return found;
  }
}

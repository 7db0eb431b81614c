package gridsweep.table.printed;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import gridsweep.io.BadInputException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Rewrites Python's dictionaries, lists and arrays, printed or typed, as JSON with the same line
 * numbers.
 */
public final class PythonLiterals {
  private static final Pattern COMMENT = Pattern.compile("(?m)(?:^|(?<=[\\h,\\])]))(?:#|//).*+");
  private static final Pattern JSON_NUMBER =
      Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][-+]?\\d+)?");

  /** A call that makes new numbers, unlike {@code np.array(…)} or {@code np.float64(…)}. */
  private static final Pattern CALL =
      Pattern.compile(
          "[A-Za-z)]\\.(?!(?:array|asarray|matrix|tensor|u?int|float|bool)[\\d_]*\\()\\w++\\(");

  private final String source;
  private final StringBuilder json = new StringBuilder("{");
  private int line = 1;
  private int statements;
  private int unnamed;

  /** Where the last statement's value begins in the JSON, if it is a dictionary; or 0. */
  private int dictionary;

  private String heading = "";

  private PythonLiterals(String source) {
    this.source = source;
  }

  /** The JSON is a lone dictionary itself, or else an object of the {@code assignments}. */
  public record Json(String text, boolean assignments) {}

  public static Json toJson(String python, String source) {
    String text = COMMENT.matcher(python).replaceAll("");
    PythonLiterals literals = new PythonLiterals(source);
    boolean begun = false;
    for (int at = 0, line = 1; at < text.length(); ) {
      Tokenizer tokenizer = new Tokenizer(text, source, at, line);
      List<Token> tokens = tokenizer.readLine();
      String statement = text.substring(at, Math.min(text.length(), tokenizer.position()));
      boolean isTitle = !begun && tokens.size() > 2 && tokens.stream().allMatch(Token::isWord);
      if (!tokens.isEmpty() && !isTitle && !statement.matches("(?s)(import |from |print\\().*")) {
        Matcher call = CALL.matcher(statement);
        if (call.find()) {
          throw literals.computes(
              line + StringUtils.countMatches(statement.substring(0, call.start()), '\n'));
        }
        begun |= literals.statement(tokens, begun);
      }
      at = tokenizer.position() + 1;
      line = tokenizer.line() + 1;
    }
    StringBuilder json = literals.json;
    return literals.statements == 1 && literals.dictionary > 0
        ? new Json(json.substring(literals.dictionary, json.length() - 1), false)
        : new Json(json.append('}').toString(), true);
  }

  /** Writes {@code name = value}, or a value alone. Tells whether it is a table. */
  private boolean statement(List<Token> tokens, boolean begun) {
    Token first = tokens.get(0);
    boolean named = tokens.size() == 2 && first.label() && first.isWord();
    Token value = tokens.get(tokens.size() - 1);
    if (tokens.size() == 1 && first.isWord() && first.label()) {
      heading = first.text();
      return false;
    }
    if (!named && !begun && tokens.stream().allMatch(Token::isWord)) {
      return false;
    }
    if (!named && (tokens.size() > 1 || value.isWord())) {
      throw computes(value.line());
    }
    String label = named ? first.text() : heading;
    heading = "";
    quote(name(label.substring(label.lastIndexOf('.') + 1), value)).append(':');
    statements++;
    dictionary = value.bracket() == '{' ? json.length() : 0;
    value(value);
    return !value.isWord();
  }

  /** A tuple is "", lists too deep for an array are a "table", and bare arrays are P, then R. */
  private String name(String label, Token value) {
    int depth = 0;
    for (Token inner = value; !inner.items().isEmpty(); inner = inner.items().get(0)) {
      depth++;
    }
    if (value.bracket() == '[' && depth > 3) {
      return "table";
    }
    if (!label.isEmpty()) {
      return label;
    }
    return value.bracket() != '[' ? "" : unnamed++ == 0 ? "transitions" : "rewards";
  }

  private void value(Token token) {
    for (; line < token.line(); line++) {
      json.append('\n');
    }
    if (token.isWord()) {
      word(token.text());
    } else if (!token.text().isEmpty()) {
      throw computes(token.line());
    } else {
      json.append(token.bracket() == '{' ? '{' : '[');
      for (Token item : token.items()) {
        if (item.label()) {
          quote(item.key()).append(':');
        } else {
          value(item);
        }
      }
      json.append(token.bracket() == '{' ? '}' : ']');
    }
    json.append(',');
  }

  private void word(String word) {
    if (word.equals("None") || word.equals("null")) {
      json.append("null");
    } else if (JSON_NUMBER.matcher(word).matches()) {
      json.append(word);
    } else {
      quote(word.startsWith("np.") ? StringUtils.stripEnd(word.substring(3), "_") : word);
    }
  }

  private StringBuilder quote(String text) {
    return json.append('"').append(JsonStringEncoder.getInstance().quoteAsString(text)).append('"');
  }

  private BadInputException computes(int where) {
    return BadInputException.at(
        source, where, "this computes something, and gridsweep runs no code");
  }
}

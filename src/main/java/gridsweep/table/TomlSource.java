package gridsweep.table;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.dataformat.toml.TomlFactory;
import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import gridsweep.io.TextFiles;
import gridsweep.text.PlainText;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of a TOML file: parses it, and finds the lines of keys, which the parser forgets. */
record TomlSource(String text, String name) {
  private static final String STRING_OR_COMMENT =
      "\"\"\"(?s:.*?)\"\"\"|'''(?s:.*?)'''|\"[^\"\\n]*+\"|'[^'\\n]*+'|#[^\\n]*+";

  /** The top table, of maps, lists, strings, doubles and booleans. */
  Map<String, Object> parse() {
    StreamReadConstraints constraints =
        StreamReadConstraints.builder()
            .maxNestingDepth(Limits.NESTING)
            .maxStringLength(Integer.MAX_VALUE)
            .build();
    TomlFactory toml = TomlFactory.builder().streamReadConstraints(constraints).build();
    try (JsonParser parser = toml.createParser(new StringReader(text))) {
      parser.nextToken();
      return table(parser);
    } catch (StreamConstraintsException e) {
      throw new BadInputException(
          name
              + ": a number or key is too long, or tables are nested more than "
              + Limits.NESTING
              + " deep",
          e);
    } catch (JsonProcessingException e) {
      throw malformed(e);
    } catch (IOException e) {
      throw TextFiles.unreadable(name, e);
    }
  }

  /** The line of the last step of a path of keys and list indices. */
  int lineOf(List<Object> path) {
    return lineAt(offsetAfter(path));
  }

  int firstLineOfValue(List<Object> path) {
    int offset = offsetAfter(path);
    Matcher opening = Pattern.compile("[ \\t]*=[ \\t]*(\"\"\"|'''|\\[)\\r?\\n").matcher(text);
    return lineAt(offset) + (opening.region(offset, text.length()).lookingAt() ? 1 : 0);
  }

  private int offsetAfter(List<Object> path) {
    int offset = 0;
    String key = "";
    for (Object step : path) {
      if (step instanceof Integer index) {
        for (int i = 0; i < index; i++) {
          offset = find(key, "\\]\\]", offset);
        }
      } else {
        key = step.toString();
        offset = find(key, "[=.\\]]", offset);
      }
    }
    return offset;
  }

  /** Where the next use of a key ends, outside strings and comments; {@code from} if nowhere. */
  private int find(String key, String followedBy, int from) {
    String use = "(?<![\\w-])([\"']?)" + Pattern.quote(key) + "\\1(?=[ \\t]*+" + followedBy + ")";
    Matcher matcher =
        Pattern.compile(use + "|" + STRING_OR_COMMENT).matcher(text).region(from, text.length());
    while (matcher.find()) {
      if (matcher.group(1) != null) {
        return matcher.end();
      }
    }
    return from;
  }

  private int lineAt(int offset) {
    return 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
  }

  private BadInputException malformed(JsonProcessingException cause) {
    JsonLocation place = cause.getLocation();
    int line = place == null ? 1 : Math.max(1, place.getLineNr());
    String shown = text.lines().skip(line - 1L).findFirst().orElse("").strip();
    String near = shown.isEmpty() ? "" : " in " + PlainText.quote(shown);
    return BadInputException.at(
        name,
        line,
        "this is not valid TOML: "
            + cause.getOriginalMessage().replaceFirst(", problem: .*", "")
            + near);
  }

  private Map<String, Object> table(JsonParser parser) throws IOException {
    Map<String, Object> table = new LinkedHashMap<>();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String key = parser.currentName();
      parser.nextToken();
      table.put(key, value(parser));
    }
    return table;
  }

  private Object value(JsonParser parser) throws IOException {
    JsonToken token = parser.currentToken();
    if (token == JsonToken.START_OBJECT) {
      return table(parser);
    }
    if (token == JsonToken.START_ARRAY) {
      List<Object> list = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        list.add(value(parser));
      }
      return list;
    }
    if (token.isNumeric()) {
      return parser.getDoubleValue() + 0.0;
    }
    return token.isBoolean() ? parser.getBooleanValue() : parser.getText();
  }
}

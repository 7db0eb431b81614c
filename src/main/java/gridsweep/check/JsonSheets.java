package gridsweep.check;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import gridsweep.check.Sheet.Row;
import gridsweep.io.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a JSON object, a list of them, or a printed Python dictionary. */
final class JsonSheets {
  private static final Pattern OPENING = Pattern.compile("(\\[\\s*+)?\\{");

  /** A key that Python prints without quotes: a tuple or a number. */
  private static final Pattern PYTHON_KEY =
      Pattern.compile(
          "([{,]\\s*+)(\\((?:\\([^()\"]{1,80}\\))?[^()\"]{1,80}\\)|-?\\d{1,12})(?=\\s*+:)");

  private static final Pattern PYTHON_WORD = Pattern.compile("(:\\s*+)(None|nan|-?inf)\\b");

  private static final Pattern NUMPY_ARRAY = Pattern.compile("array\\((\\[[^()]*+)\\)");

  private JsonSheets() {}

  static Optional<Sheet> read(String text, String source, @Nullable Content wanted) {
    Matcher opening = OPENING.matcher(text);
    if (!opening.find()) {
      return Optional.empty();
    }
    // Whatever comes first, such as "V = ", goes; its line ends stay for the line numbers.
    String json =
        text.substring(0, opening.start()).replaceAll("[^\n]", "")
            + text.substring(opening.start());
    json = NUMPY_ARRAY.matcher(json).replaceAll("$1").replaceAll(",\\s*+dtype=\\w+", "");
    json = PYTHON_KEY.matcher(json).replaceAll("$1\"$2\"");
    json = PYTHON_WORD.matcher(json).replaceAll("$1\"$2\"");
    try {
      return Optional.of(sheet(mapper().readTree(json), source, wanted, null));
    } catch (JsonProcessingException e) {
      throw BadInputException.at(
          source,
          e.getLocation() == null ? 1 : e.getLocation().getLineNr(),
          "this is not JSON or a Python dictionary: "
              + e.getOriginalMessage()
                  .replaceFirst("(?s) ?(\\(start marker|\\(for |, from `|for `).*", ""));
    }
  }

  private static JsonMapper mapper() {
    return JsonMapper.builder()
        .enable(
            JsonReadFeature.ALLOW_SINGLE_QUOTES,
            JsonReadFeature.ALLOW_TRAILING_COMMA,
            JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
            JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS)
        // The digits as written say how exact the values are meant to be.
        .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
        .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
        .enable(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY)
        .build();
  }

  private static Sheet sheet(
      JsonNode node, String source, @Nullable Content wanted, @Nullable Content content) {
    if (node.isArray()) {
      return node.path(0).isObject() ? records(node, source, wanted) : lists(node, content);
    }
    List<Map.Entry<String, JsonNode>> members = List.copyOf(node.properties());
    List<String> names =
        members.stream().map(m -> m.getValue().isContainerNode() ? m.getKey() : "").toList();
    Optional<Headings> headings = Headings.of(names, wanted);
    if (headings.isPresent() && content == null) {
      JsonNode inner = members.get(headings.get().answer()).getValue();
      return sheet(inner, source, wanted, headings.get().content());
    }
    if (node.path("states").isContainerNode()) {
      return sheet(node.path("states"), source, wanted, content);
    }
    return new Sheet(
        members.stream()
            .map(member -> new Row(member.getKey(), words(member.getValue()), 0))
            .toList(),
        content);
  }

  private static Sheet records(JsonNode list, String source, @Nullable Content wanted) {
    List<String> names = list.path(0).properties().stream().map(Map.Entry::getKey).toList();
    Headings headings =
        Headings.of(names, wanted)
            .orElseThrow(
                () ->
                    new BadInputException(
                        source + ": its objects have no \"value\" or \"action\""));
    List<Row> rows = new ArrayList<>();
    for (JsonNode record : list) {
      List<String> cells =
          names.stream().map(name -> String.join(",", words(record.path(name)))).toList();
      rows.add(headings.row(cells, 0));
    }
    return new Sheet(rows, headings.content());
  }

  private static Sheet lists(JsonNode list, @Nullable Content content) {
    List<Row> rows = new ArrayList<>();
    list.forEach(row -> rows.add(new Row(null, words(row), 0)));
    return new Sheet(rows, content);
  }

  private static List<String> words(JsonNode node) {
    List<String> words = new ArrayList<>();
    if (node.isArray()) {
      node.forEach(item -> words.addAll(words(item)));
    } else {
      words.add(node.isObject() ? node.toString() : node.asText());
    }
    return words;
  }
}

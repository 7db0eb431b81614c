package gridsweep.check.trace.read;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a line of JSON into maps and lists, without the start-up time of an object mapper. */
final class JsonValues {
  // Python writes NaN and Infinity, and a program that diverges must still be checked.
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxNestingDepth(Limits.NESTING).build())
          .build();

  private JsonValues() {}

  static Map<?, ?> object(char[] text, int from, int length) throws IOException {
    try (JsonParser json = JSON.createParser(text, from, length)) {
      if (value(json, json.nextToken()) instanceof Map<?, ?> fields && json.nextToken() == null) {
        return fields;
      }
      throw new BadInputException("each line must be one JSON object, in { and }");
    }
  }

  private static @Nullable Object value(JsonParser json, JsonToken token) throws IOException {
    switch (token) {
      case START_OBJECT -> {
        Map<String, @Nullable Object> fields = new HashMap<>();
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
          fields.put(name, value(json, json.nextToken()));
        }
        return fields;
      }
      case START_ARRAY -> {
        List<@Nullable Object> items = new ArrayList<>();
        for (JsonToken t = json.nextToken(); t != JsonToken.END_ARRAY; t = json.nextToken()) {
          items.add(value(json, t));
        }
        return items;
      }
      case VALUE_STRING -> {
        return json.getText();
      }
      case VALUE_NULL -> {
        return null;
      }
      default -> {
        return token.isBoolean() ? (Object) json.getBooleanValue() : json.getDoubleValue();
      }
    }
  }
}

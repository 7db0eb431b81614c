package gridsweep.cli.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import gridsweep.command.Numbers;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes maps, lists and tables as JSON. NaN is written as null, and −∞ as {@code "-inf"}. */
public final class JsonWriter {
  private JsonWriter() {}

  /** Writes a JSON document, with the members of its outer levels on lines of their own. */
  public static void write(PrintWriter out, Object document) throws IOException {
    JsonFactory factory =
        JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .build();
    try (JsonGenerator json = factory.createGenerator(out)) {
      json.setPrettyPrinter(new JsonLayout());
      value(json, document);
    }
    out.print('\n');
  }

  private static void value(JsonGenerator json, @Nullable Object value) throws IOException {
    if (value instanceof OutputTable table) {
      json.writeStartArray();
      for (List<?> row : table.rows()) {
        json.writeStartObject();
        for (int i = 0; i < row.size(); i++) {
          json.writeFieldName(table.columns().get(i));
          value(json, row.get(i));
        }
        json.writeEndObject();
      }
      json.writeEndArray();
    } else if (value instanceof Map<?, ?> members) {
      json.writeStartObject();
      for (Map.Entry<?, ?> member : members.entrySet()) {
        json.writeFieldName(member.getKey().toString());
        value(json, member.getValue());
      }
      json.writeEndObject();
    } else if (value instanceof Iterable<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        value(json, item);
      }
      json.writeEndArray();
    } else {
      scalar(json, value);
    }
  }

  private static void scalar(JsonGenerator generator, @Nullable Object value) throws IOException {
    if (value instanceof Double number && !Double.isFinite(number)) {
      generator.writeObject(number.isNaN() ? null : Numbers.brief(number));
    } else if (value instanceof Double number) {
      // Adding zero turns -0.0 into 0.0.
      generator.writeNumber(number + 0.0);
    } else {
      generator.writeObject(value);
    }
  }
}

package gridsweep.cli.output;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;

/** Lays JSON out with one fact or one state to a line, so that grep and diff work on it. */
final class JsonLayout extends MinimalPrettyPrinter {
  @Override
  public void beforeObjectEntries(JsonGenerator json) throws IOException {
    gap(json, "");
  }

  @Override
  public void writeObjectFieldValueSeparator(JsonGenerator json) throws IOException {
    json.writeRaw(": ");
  }

  @Override
  public void writeObjectEntrySeparator(JsonGenerator json) throws IOException {
    json.writeRaw(',');
    gap(json, " ");
  }

  @Override
  public void writeEndObject(JsonGenerator json, int entries) throws IOException {
    json.writeRaw(depth(json) == 1 ? "\n}" : "}");
  }

  @Override
  public void beforeArrayValues(JsonGenerator json) throws IOException {
    gap(json, "");
  }

  @Override
  public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
    json.writeRaw(',');
    gap(json, " ");
  }

  @Override
  public void writeEndArray(JsonGenerator json, int values) throws IOException {
    json.writeRaw(values == 0 || depth(json) > 2 ? "]" : depth(json) == 1 ? "\n]" : "\n  ]");
  }

  private static void gap(JsonGenerator json, String inline) throws IOException {
    boolean listInRoot = depth(json) == 2 && json.getOutputContext().inArray();
    json.writeRaw(depth(json) == 1 ? "\n  " : listInRoot ? "\n    " : inline);
  }

  private static int depth(JsonGenerator json) {
    return json.getOutputContext().getNestingDepth();
  }
}

package gridsweep.world.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import gridsweep.io.TextFiles;
import java.io.IOException;
import java.io.Reader;

/** Reads a model from JSON, which holds either a Gymnasium table or the toolboxes' P and R. */
final class JsonModelReader {
  private static final String PARSER_DETAIL = " ?\\((?:for |start marker|not recognized|[^(']*`).*";
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNameLength(Limits.NAME_LENGTH)
                  .maxStringLength(Limits.NAME_LENGTH)
                  .build())
          .build();

  /** A text that can be read more than once. */
  interface JsonText {
    Reader open() throws IOException;
  }

  private JsonModelReader() {}

  /** Whether a text is JSON as far as it goes. */
  static boolean beginsAsJson(String beginning) {
    try (JsonParser json = JSON.createParser(beginning.replaceFirst("[^,]{0,100}+\\z", ""))) {
      json.disable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
      JsonToken first = json.nextToken();
      json.skipChildren();
      return first == null ? beginning.matches("(?s)\\s*[\\[{][^(']*") : first.isStructStart();
    } catch (IOException e) {
      return String.valueOf(e.getMessage()).contains("end-of-input");
    }
  }

  /** {@code assignments} is for what Python assigned to names, which is never a table itself. */
  static void read(JsonText text, boolean assignments, Limits limits, TableBuilder into) {
    String file = into.notes().file();
    try (Reader reader = text.open();
        JsonParser json = JSON.createParser(reader)) {
      try {
        json.nextToken();
        if (assignments || hasArrays(text)) {
          new ToolboxReader(json, limits, into).read();
        } else {
          new GymnasiumReader(json, into).read();
        }
        if (json.nextToken() != null) {
          throw error(json, into, "there is more after the end of the table");
        }
      } catch (JsonProcessingException e) {
        throw error(
            json,
            into,
            e.getOriginalMessage().contains("end-of-input")
                ? "the file ends too soon; json.dump stops at a NumPy number unless you pass default=lambda x: x.item()"
                : "this is not JSON as json.dump writes it: "
                    + e.getOriginalMessage().replaceFirst(PARSER_DETAIL, ""));
      }
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }

  /** Whether the first key names an array or a setting, and so no state of a Gymnasium table. */
  private static boolean hasArrays(JsonText text) {
    try (Reader reader = text.open();
        JsonParser json = JSON.createParser(reader)) {
      if (json.nextToken() != JsonToken.START_OBJECT || json.nextValue().isStructEnd()) {
        return false;
      }
      if (!json.currentName().matches("\\p{L}.*")) {
        return false;
      }
      // A state is {action: [[outcome]]} or [[[outcome]]], and only an outcome has a flag.
      if (json.currentToken() == JsonToken.START_OBJECT) {
        return json.nextValue() == JsonToken.START_OBJECT && isKey(json, 2);
      }
      return json.currentToken().isScalarValue() || (isKey(json, 1) && !hasFlag(json));
    } catch (IOException reportedByTheReader) {
      return false;
    }
  }

  private static boolean isKey(JsonParser json, int depth) {
    var context = json.getParsingContext();
    for (int i = 0; i < depth; i++) {
      context = context.getParent();
    }
    return ToolboxReader.knows(context.getCurrentName());
  }

  private static boolean hasFlag(JsonParser json) throws IOException {
    while (!json.nextToken().isStructEnd()) {
      if (json.currentToken().isBoolean()) {
        return true;
      }
    }
    return false;
  }

  static BadInputException error(JsonParser json, TableBuilder into, String problem) {
    return BadInputException.at(into.notes().file(), json.currentLocation().getLineNr(), problem);
  }
}

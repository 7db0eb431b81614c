package gridsweep.world.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import gridsweep.io.BadInputException;
import gridsweep.io.Documents;
import gridsweep.io.Limits;
import gridsweep.io.TextFiles;
import gridsweep.table.Flags;
import gridsweep.table.Numerals;
import gridsweep.text.PlainText;
import java.io.IOException;
import java.io.Reader;

/** Reads Gymnasium's {@code P} as JSON. Lists may stand for the objects, numbered from 0. */
final class GymnasiumReader {
  private static final String OUTCOME = "[probability, next, reward, done]";

  private static final String PARSER_DETAIL = " ?\\((?:for |start marker|not recognized|[^(']*`).*";

  private final String source;
  private final JsonParser json;
  private final TableBuilder into;
  private String state = "";
  private String action = "";

  private GymnasiumReader(String source, JsonParser json, TableBuilder into) {
    this.source = source;
    this.json = json;
    this.into = into;
  }

  static void read(Documents documents, String file, Limits limits, TableBuilder into) {
    JsonFactory factory =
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
    try (Reader text = TextFiles.open(documents, file, limits.fileBytes());
        JsonParser json = factory.createParser(text)) {
      new GymnasiumReader(file, json, into).readAll();
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }

  private void readAll() throws IOException {
    try {
      open("a table, {state: {action: [" + OUTCOME + ", ...]}}");
      for (int index = 0; nextEntry(); index++) {
        state = key(index);
        into.state(state, readActions() == 0);
        state = "";
      }
      if (json.nextToken() != null) {
        throw error("there is more after the end of the table");
      }
    } catch (JsonProcessingException e) {
      if (e.getOriginalMessage().contains("end-of-input")) {
        throw error(
            "the file ends too soon; json.dump stops at a NumPy number unless you pass default=lambda x: x.item()");
      }
      throw error(
          "this is not JSON as json.dump writes it: "
              + e.getOriginalMessage().replaceFirst(PARSER_DETAIL, ""));
    }
  }

  /** Reads the actions of a state, and counts them. */
  private int readActions() throws IOException {
    expect(
        json.currentToken().isStructStart(),
        "the state's actions, {action: [" + OUTCOME + ", ...]}");
    int index = 0;
    for (; nextEntry(); index++) {
      action = key(index);
      expect(json.currentToken() == JsonToken.START_ARRAY, "a list of outcomes, each " + OUTCOME);
      expect(json.nextToken() == JsonToken.START_ARRAY, "an outcome, " + OUTCOME);
      do {
        readOutcome();
      } while (json.nextToken() == JsonToken.START_ARRAY);
      expect(json.currentToken() == JsonToken.END_ARRAY, "an outcome, " + OUTCOME);
      action = "";
    }
    return index;
  }

  private void readOutcome() throws IOException {
    double probability = number("the probability");
    String next = nextState();
    double reward = number("the reward");
    boolean done = false;
    if (json.nextToken() != JsonToken.END_ARRAY) {
      done = Flags.parse(json.getText()).orElseThrow(() -> error("done must be true or false"));
      expect(json.nextToken() == JsonToken.END_ARRAY, "the end of " + OUTCOME);
    }
    if (next.isEmpty() && !done) {
      throw error("an outcome that is not done needs a next state");
    }
    into.add(state, action, next, probability, reward, done);
  }

  private String nextState() throws IOException {
    JsonToken token = json.nextToken();
    expect(token != null && token.isScalarValue() && !token.isBoolean(), "the next state");
    if (token == JsonToken.VALUE_NULL) {
      return "";
    }
    return token == JsonToken.VALUE_NUMBER_FLOAT
        ? Numerals.format(json.getDoubleValue())
        : PlainText.tidy(json.getText());
  }

  private double number(String what) throws IOException {
    double number = json.nextToken() == null ? Double.NaN : Numerals.parse(json.getText());
    expect(Double.isFinite(number), "a number for " + what);
    return number;
  }

  private void open(String what) throws IOException {
    JsonToken token = json.nextToken();
    expect(token != null && token.isStructStart(), what);
  }

  /** Moves to the next value of the open object or list; false at its end. */
  private boolean nextEntry() throws IOException {
    JsonToken token = json.nextValue();
    return token != null && !token.isStructEnd();
  }

  private String key(int index) throws IOException {
    String key = json.currentName();
    String name = key == null ? Integer.toString(index) : PlainText.tidy(key);
    if (name.isEmpty()) {
      throw error("a state or an action has no name");
    }
    return name;
  }

  private void expect(boolean found, String what) throws IOException {
    if (!found) {
      throw error(
          "expected "
              + what
              + ", not "
              + (json.hasCurrentToken() ? PlainText.quote(json.getText()) : "the end of the file"));
    }
  }

  private BadInputException error(String problem) {
    String where =
        state.isEmpty()
            ? ""
            : "state " + state + (action.isEmpty() ? "" : ", action " + action) + ": ";
    return BadInputException.at(source, json.currentLocation().getLineNr(), where + problem);
  }
}

package gridsweep.world.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import gridsweep.io.BadInputException;
import gridsweep.table.Flags;
import gridsweep.table.Numerals;
import gridsweep.text.PlainText;
import java.io.IOException;
import java.util.StringJoiner;

/** Reads Gymnasium's {@code P} as JSON. Lists may stand for the objects, numbered from 0. */
final class GymnasiumReader {
  private static final String OUTCOME = "[probability, next, reward, done]";

  private final JsonParser json;
  private final TableBuilder into;
  private String state = "";
  private String action = "";

  GymnasiumReader(JsonParser json, TableBuilder into) {
    this.json = json;
    this.into = into;
  }

  /** Reads the table that the parser has just opened. */
  void read() throws IOException {
    expect(
        json.hasCurrentToken() && json.currentToken().isStructStart(),
        "a table, {state: {action: [" + OUTCOME + ", ...]}}");
    for (int index = 0; nextEntry(); index++) {
      state = key(index);
      into.state(state, readActions() == 0);
      state = "";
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
    expect(
        token == JsonToken.START_ARRAY
            || (token != null && token.isScalarValue() && !token.isBoolean()),
        "the next state");
    return token == JsonToken.VALUE_NULL ? "" : name(json);
  }

  /** The name at which the parser stands. A tuple such as (2, 3) is named {@code 2,3}. */
  static String name(JsonParser json) throws IOException {
    if (!json.currentToken().isStructStart()) {
      return json.currentToken() == JsonToken.VALUE_NUMBER_FLOAT
          ? Numerals.format(json.getDoubleValue())
          : PlainText.tidy(json.getText());
    }
    StringJoiner parts = new StringJoiner(",");
    while (!json.nextToken().isStructEnd()) {
      parts.add(name(json));
    }
    return parts.toString();
  }

  private double number(String what) throws IOException {
    double number = json.nextToken() == null ? Double.NaN : Numerals.parse(json.getText());
    expect(Double.isFinite(number), "a number for " + what);
    return number;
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
    return JsonModelReader.error(json, into, where + problem);
  }
}

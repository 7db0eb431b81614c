package gridsweep.world.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import gridsweep.table.ColumnKind;
import gridsweep.table.Numerals;
import gridsweep.text.PlainText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads an object of named parts: P and R, or a Gymnasium table, with a discount and names. */
final class ToolboxReader {
  private final JsonParser json;
  private final Limits limits;
  private final TableBuilder into;
  private final List<String> states = new ArrayList<>();
  private final List<String> actions = new ArrayList<>();
  private final List<String> ignored = new ArrayList<>();
  private @Nullable NumberArray p;
  private @Nullable NumberArray r;
  private boolean hasTable;

  ToolboxReader(JsonParser json, Limits limits, TableBuilder into) {
    this.json = json;
    this.limits = limits;
    this.into = into;
  }

  static boolean knows(String key) {
    return !meaning(key).isEmpty();
  }

  private static String meaning(String key) {
    String name = key.toLowerCase(Locale.ROOT).replaceAll("[\\s_-]", "");
    if (name.matches("p|t|transitions?(prob(s|abilit(y|ies))?|matrix|matrices|model)?")) {
      return "P";
    }
    if (name.matches("r|rewards?(matrix|vector)?")) {
      return "R";
    }
    if (ColumnKind.inModel(key).orElse(ColumnKind.UNKNOWN) == ColumnKind.GAMMA) {
      return "gamma";
    }
    return name.matches("(state|action)(s|names)") ? name.substring(0, 1) : "";
  }

  void read() throws IOException {
    Set<String> seen = new HashSet<>();
    while (json.nextValue() != JsonToken.END_OBJECT) {
      String key = json.currentName();
      if (knows(key) && !seen.add(meaning(key))) {
        throw error(PlainText.quote(key) + " repeats what another key gives");
      }
      member(key);
    }
    if (hasTable && r != null) {
      throw into.notes().refusal("the table's outcomes have their rewards, so R cannot be used");
    }
    if (hasTable && p != null) {
      throw into.notes().refusal("there is both a table and an array " + p.name() + "; keep one");
    }
    if (!hasTable) {
      if (p == null || r == null) {
        throw into.notes().refusal("there is no array " + (p == null ? "P" : "R"));
      }
      new ToolboxArrays(p, r, into.notes()).addTo(into, states, actions);
    }
    into.notes().ignored("key", ignored);
  }

  private void member(String key) throws IOException {
    String meaning = meaning(key);
    boolean isList = json.currentToken() == JsonToken.START_ARRAY;
    boolean isObject = json.currentToken() == JsonToken.START_OBJECT;
    boolean isTable =
        key.equals("table") || (isObject && (key.matches("(?i)|mdp|model") || meaning.equals("P")));
    if (isTable && !hasTable) {
      new GymnasiumReader(json, into).read();
      hasTable = true;
    } else if (key.isEmpty() && isList) {
      // The toolboxes' examples return the tuple (P, R).
      json.nextToken();
      p = array("P");
      json.nextToken();
      r = array("R");
      if (json.nextToken() != JsonToken.END_ARRAY) {
        throw error("expected only the two arrays P and R");
      }
    } else if (isList && meaning.equals("P")) {
      p = array(key);
    } else if (meaning.equals("R")) {
      r = array(key);
    } else if (isList && meaning.matches("[sa]")) {
      readNames(meaning.equals("s") ? states : actions);
    } else if (meaning.equals("gamma")) {
      double gamma = Numerals.parse(json.getText());
      if (!(gamma >= 0 && gamma <= 1)) {
        throw error("gamma must be from 0 to 1, not " + PlainText.quote(json.getText()));
      }
      into.gamma(gamma);
    } else {
      ignored.add(key);
      json.skipChildren();
    }
  }

  private NumberArray array(String name) throws IOException {
    if (json.currentToken() != JsonToken.START_ARRAY) {
      throw error(name + " must be a list of numbers, or a list of such lists");
    }
    return new NumberArray(name, json, limits, into);
  }

  private void readNames(List<String> names) throws IOException {
    while (json.nextToken() != JsonToken.END_ARRAY) {
      Limits.check(into.notes().file(), names.size() + 1L, limits.states(), "names");
      names.add(GymnasiumReader.name(json));
    }
  }

  private BadInputException error(String problem) {
    return JsonModelReader.error(json, into, problem);
  }
}

package gridsweep.world.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import gridsweep.io.BadInputException;
import gridsweep.solver.Model;
import gridsweep.table.CsvWriter;
import gridsweep.world.grid.Level;
import java.io.IOException;
import java.io.Writer;
import java.util.BitSet;

/** Writes a model as a table that reads back to the same values. */
public final class ModelWriter {
  private ModelWriter() {}

  /** Writes a transition table, with one outcome in each row. */
  public static void csv(Model model, Writer out) throws IOException {
    if (model.nonTerminalStates() == 0) {
      throw new BadInputException("every state is terminal, so the table would have no rows");
    }
    String header =
        "state,action,next,probability,reward,done" + (needsGamma(model) ? ",gamma" : "");
    try (CsvWriter csv = new CsvWriter(out, header.split(","))) {
      BitSet named = new BitSet();
      int last = 0;
      for (int state = 0; state < model.states(); state++) {
        for (int action = 0; action < model.actions(state); action++) {
          last = state;
          named.set(state);
          for (int o = 0; o < model.outcomes(state, action); o++) {
            int next = model.next(state, action, o);
            named.set(shown(state, next));
            row(
                csv,
                model,
                state,
                action,
                next,
                model.probability(state, action, o),
                model.reward(state, action, o));
          }
        }
      }
      // A terminal that nothing leads to exists in a table only as an outcome with no chance.
      for (int lone = named.nextClearBit(0);
          lone < model.states();
          lone = named.nextClearBit(lone + 1)) {
        row(csv, model, last, model.actions(last) - 1, lone, 0, 0);
      }
    }
  }

  /**
   * Writes Gymnasium's {@code P} as JSON, with no discount. A terminal has no actions. JSON's keys
   * are text, so each next state is too, and {@code P[next]} finds it.
   */
  public static void gymnasium(Model model, Writer out) throws IOException {
    JsonFactory factory =
        JsonFactory.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();
    try (JsonGenerator json = factory.createGenerator(out)) {
      json.writeStartObject();
      for (int state = 0; state < model.states(); state++) {
        json.writeObjectFieldStart(model.stateName(state));
        for (int action = 0; action < model.actions(state); action++) {
          json.writeArrayFieldStart(model.actionName(state, action));
          for (int o = 0; o < model.outcomes(state, action); o++) {
            outcome(json, model, state, action, o);
          }
          json.writeEndArray();
        }
        json.writeEndObject();
      }
      json.writeEndObject();
      json.writeRaw('\n');
    }
  }

  private static void row(
      CsvWriter csv,
      Model model,
      int state,
      int action,
      int next,
      double probability,
      double reward)
      throws IOException {
    csv.text(model.stateName(state))
        .text(model.actionName(state, action))
        .text(model.stateName(shown(state, next)));
    csv.number(probability).number(reward).text(Boolean.toString(isDone(model, next)));
    if (needsGamma(model)) {
      csv.number(model.gamma());
    }
    csv.endRow();
  }

  /** Whether a table of this model would be read back with another discount, unless it gave one. */
  public static boolean needsGamma(Model model) {
    return model.gamma() != Level.DEFAULT_GAMMA;
  }

  private static void outcome(JsonGenerator json, Model model, int state, int action, int outcome)
      throws IOException {
    int next = model.next(state, action, outcome);
    json.writeStartArray();
    json.writeNumber(model.probability(state, action, outcome));
    json.writeString(model.stateName(shown(state, next)));
    json.writeNumber(model.reward(state, action, outcome));
    json.writeBoolean(isDone(model, next));
    json.writeEndArray();
  }

  /** An outcome that leads nowhere names the state it came from, as Gymnasium's do. */
  private static int shown(int state, int next) {
    return next == Model.END ? state : next;
  }

  private static boolean isDone(Model model, int next) {
    return next == Model.END || model.terminal(next);
  }
}

package gridsweep.world.model;

import gridsweep.formula.FormulaException;
import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import gridsweep.solver.Model;
import gridsweep.table.Numerals;
import gridsweep.table.TomlTable;
import gridsweep.table.TomlValue;
import gridsweep.text.PlainText;
import gridsweep.world.Parameter;
import gridsweep.world.grid.Level;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a model file: its parameters and its layout here, and its states by another reader. */
final class ModelFileReader {
  static final List<String> KEYS =
      List.of("title", "about", "gamma", "start", "layout", "parameters", "states");
  private static final List<String> PARAMETER_KEYS = List.of("value", "min", "max", "about");

  private final TomlTable file;
  private final TomlTable declared;
  private final DynamicsReader states;
  private final Map<String, Double> values = new LinkedHashMap<>();
  private final List<String> notes = new ArrayList<>();

  ModelFileReader(TomlTable file) {
    this.file = file;
    declared = file.table("parameters");
    states = new DynamicsReader(file);
  }

  ModelFile read(Limits limits, boolean normalize) {
    if (file.has("map")) {
      throw file.error("map", "a file has either a map or [states], and this has both");
    }
    file.allowOnly(KEYS);
    double gamma = file.number("gamma", Level.DEFAULT_GAMMA);
    if (gamma < 0 || gamma > 1) {
      throw file.error("gamma", "gamma must be from 0 to 1, not " + Numerals.format(gamma));
    }
    Limits.check(file.source(), declared.keys().size(), Limits.PARAMETERS, "parameters");
    declared.keys().forEach(name -> values.put(name, value(name)));
    Dynamics dynamics = states.read(limits, normalize);
    Model model =
        dynamics.model(
            new ParameterValues(values), note -> notes.add(file.source() + ": " + note + "."));
    List<Quantity> probabilities =
        dynamics.actions().stream().flatMap(Dynamics::probabilities).distinct().toList();
    List<Quantity> formulas = probabilities.stream().filter(each -> !each.constant()).toList();
    List<Parameter> parameters =
        values.keySet().stream().map(name -> parameter(name, isChance(name, formulas))).toList();
    noteFragileSum(dynamics);
    return new ModelFile(
        file,
        PlainText.tidy(file.text("title", "")),
        PlainText.tidy(file.text("about", "")),
        gamma,
        dynamics,
        parameters,
        layout(model),
        goals(model),
        notes.stream().map(PlainText::clean).toList());
  }

  private double value(String name) {
    if (KEYS.contains(name)) {
      throw declared.error(name, PlainText.quote(name) + " must come before the line [parameters]");
    }
    if (!name.matches("[\\p{L}_][\\p{L}\\w]{0,99}")) {
      throw declared.error(
          name,
          "a formula cannot name " + PlainText.quote(name) + "; use letters, digits and _ only");
    }
    return declared.isTable(name)
        ? declared.table(name).allowOnly(PARAMETER_KEYS).number("value")
        : declared.number(name);
  }

  /** A parameter counts as a chance if some probability cannot take it just past 1. */
  private boolean isChance(String name, List<Quantity> probabilities) {
    double value = values.getOrDefault(name, 0.0);
    Map<String, Double> trial = new HashMap<>(values);
    trial.put(name, 1.001);
    ParameterValues past = new ParameterValues(trial);
    try {
      return value >= 0
          && value <= 1
          && probabilities.stream().mapToDouble(past::of).anyMatch(p -> p < 0 || p > 1);
    } catch (FormulaException inAnotherBranch) {
      return false;
    }
  }

  private Parameter parameter(String name, boolean isChance) {
    double value = values.getOrDefault(name, 0.0);
    double min = isChance ? 0 : Math.min(value, -Parameter.UNBOUNDED);
    double max = isChance ? 1 : Math.max(value, Parameter.UNBOUNDED);
    String about =
        isChance ? "a chance in the model's formulas" : "a number in the model's formulas";
    if (declared.isTable(name)) {
      TomlTable own = declared.table(name);
      min = own.number("min", min);
      max = own.number("max", max);
      about = PlainText.tidy(own.text("about", about));
    }
    if (value < min || value > max) {
      throw declared.error(name, "the value of " + name + " is not between its min and its max");
    }
    return new Parameter(name, value, min, max, about);
  }

  /** Points out probabilities such as "p" and 0.3, which any change of p will break. */
  private void noteFragileSum(Dynamics dynamics) {
    Map<String, Double> nudged = new HashMap<>();
    values.forEach((name, value) -> nudged.put(name, value - 1e-4 / (nudged.size() + Math.PI)));
    try {
      dynamics
          .unbalanced(new ParameterValues(nudged))
          .ifPresent(
              action ->
                  notes.add(
                      file.source()
                          + ", line "
                          + action.line()
                          + ": "
                          + action.place()
                          + "the probabilities sum to 1"
                          + new ParameterValues(values)
                              .when(Dynamics.probabilities(action).toList())
                          + ", but not for other values."));
    } catch (FormulaException inAnotherBranch) {
      // It is reported if the parameter is ever set so.
    }
  }

  /** The terminal states that pay on the way in, and never cost. */
  private static Set<Integer> goals(Model model) {
    Set<Integer> paying = new HashSet<>();
    Set<Integer> costing = new HashSet<>();
    for (int s = 0; s < model.states(); s++) {
      for (int a = 0; a < model.actions(s); a++) {
        for (int o = 0; o < model.outcomes(s, a); o++) {
          int next = model.next(s, a, o);
          if (next != Model.END && model.terminal(next) && model.reward(s, a, o) != 0) {
            (model.reward(s, a, o) > 0 ? paying : costing).add(next);
          }
        }
      }
    }
    paying.removeAll(costing);
    return Set.copyOf(paying);
  }

  /** States that the layout leaves out go in a last row. */
  private List<List<Integer>> layout(Model model) {
    List<List<Integer>> rows = new ArrayList<>();
    BitSet placed = new BitSet();
    for (TomlValue line : layoutLines()) {
      List<Integer> row = new ArrayList<>();
      for (TomlValue name : line.isList() ? line.items() : words(line)) {
        int state = name.content().equals(".") ? -1 : model.state(states.state(name));
        if (state >= 0 && placed.get(state)) {
          throw BadInputException.at(
              file.source(), name.line(), "the layout has " + name.shown() + " twice");
        }
        placed.set(Math.max(0, state), state + 1);
        row.add(state);
      }
      if (!row.isEmpty()) {
        rows.add(List.copyOf(row));
      }
    }
    if (!rows.isEmpty() && placed.cardinality() < model.states()) {
      rows.add(IntStream.range(0, model.states()).filter(s -> !placed.get(s)).boxed().toList());
    }
    long cells = (long) rows.size() * rows.stream().mapToInt(List::size).max().orElse(0);
    Limits.check(file.source(), cells, Limits.LAYOUT_CELLS, "cells in the layout");
    return List.copyOf(rows);
  }

  private List<TomlValue> layoutLines() {
    if (file.isList("layout")) {
      return file.value("layout").items();
    }
    List<String> lines = file.text("layout", "").lines().toList();
    int first = file.lineOf("layout", 0);
    return IntStream.range(0, lines.size())
        .mapToObj(i -> new TomlValue(lines.get(i), first + i))
        .toList();
  }

  private static List<TomlValue> words(TomlValue line) {
    return Stream.of(line.content().toString().split("\\h+"))
        .filter(word -> !word.isEmpty())
        .map(word -> new TomlValue(word, line.line()))
        .toList();
  }
}

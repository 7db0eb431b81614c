package gridsweep.world.model;

import gridsweep.io.Limits;
import gridsweep.solver.Model;
import gridsweep.table.TomlTable;
import gridsweep.world.Parameter;
import gridsweep.world.Rules;
import gridsweep.world.board.Board;
import gridsweep.world.board.GraphBoard;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The rules of a model file, with its parameters as they are now. */
public record ModelFile(
    TomlTable file,
    String title,
    String about,
    double gamma,
    Dynamics dynamics,
    List<Parameter> parameters,
    List<List<Integer>> layout,
    Set<Integer> goals,
    List<String> notes)
    implements Rules {
  public static ModelFile from(TomlTable file, Limits limits, boolean normalize) {
    return new ModelFileReader(file).read(limits, normalize);
  }

  @Override
  public Model model() {
    Map<String, Double> values = new HashMap<>();
    parameters.forEach(each -> values.put(each.name(), each.value()));
    return dynamics.model(new ParameterValues(values), note -> {}).withGamma(gamma);
  }

  @Override
  public Board board(Model model) {
    return GraphBoard.of(model, this);
  }

  @Override
  public boolean isGoal(int state) {
    return goals.contains(state);
  }

  @Override
  public Rules with(String parameter, double value) {
    List<Parameter> changed =
        parameters.stream()
            .map(each -> each.name().equals(parameter) ? each.withValue(value) : each)
            .toList();
    return new ModelFile(file, title, about, gamma, dynamics, changed, layout, goals, notes);
  }

  /** The file as it was written, comments and all, but for the numbers that have been changed. */
  @Override
  public Optional<String> toToml(Model now) {
    Map<List<String>, Object> changes = new LinkedHashMap<>();
    if (now.gamma() != gamma) {
      changes.put(List.of("gamma"), now.gamma());
    }
    List<String> starts = starts(now);
    if (!starts.equals(starts(model()))) {
      changes.put(
          List.of("start"),
          IntStream.range(0, now.starts()).mapToObj(i -> now.stateName(now.start(i))).toList());
    }
    TomlTable declared = file.table("parameters");
    for (Parameter each : parameters) {
      String name = each.name();
      boolean inTable = declared.isTable(name);
      if (each.value()
          != (inTable ? declared.table(name).number("value") : declared.number(name))) {
        changes.put(
            inTable ? List.of("parameters", name, "value") : List.of("parameters", name),
            each.value());
      }
    }
    return Optional.of(file.rewritten(changes));
  }

  private static List<String> starts(Model model) {
    return IntStream.range(0, model.starts())
        .mapToObj(i -> model.start(i) + " " + model.startProbability(i))
        .toList();
  }
}

package gridsweep.lab.commands;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.Confirmation;
import gridsweep.command.Numbers;
import gridsweep.command.Topic;
import gridsweep.lab.Lab;
import gridsweep.lab.history.UserChange;
import gridsweep.world.Parameter;
import gridsweep.world.World;
import gridsweep.world.Worlds;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The commands that open a world and set its parameters. */
public final class WorldCommands {
  private static final List<Double> GAMMAS =
      List.of(0.0, 0.5, 0.7, 0.8, 0.9, 0.95, 0.99, 0.999, 1.0);
  private static final List<Double> SLIPS =
      List.of(0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 2.0 / 3, 0.8, 1.0);

  private final Lab lab;

  public WorldCommands(Lab lab) {
    this.lab = lab;
  }

  public List<Command> rows() {
    return List.of(
        Command.of("world WORLD…", "Open a world by name or path, or maze-100", this::open)
            .completing(this::worlds),
        Command.of("start STATE…", "Start afresh, with episodes beginning here", this::start),
        Command.of("columns N", "Start afresh, with the states in rows of N", this::columns)
            .when(() -> lab.world().level().isEmpty()),
        lab.recorded(
                Command.of(
                        "gamma G",
                        "The discount γ",
                        arguments -> setOrStep("gamma", GAMMAS, arguments))
                    .listed(Topic.CHANGE, "discount γ"))
            .key("g", "down", "")
            .key("G", "up", ""),
        lab.recorded(
                Command.of(
                        "slip P", "The chance that a move slips", a -> setOrStep("slip", SLIPS, a))
                    .listed(Topic.CHANGE, "slip"))
            .when(() -> names().contains("slip"))
            .key("s", "down", "")
            .key("S", "up", ""),
        lab.recorded(
                Command.of(
                    "set [PARAMETER] [X]", "List the world's parameters, or set one", this::set))
            .completing(this::names));
  }

  /** Returns the built-in worlds, then the user's own levels. */
  public List<String> worlds() {
    return Stream.concat(
            lab.context().worlds().names().stream(), lab.context().worlds().files().stream())
        .toList();
  }

  private String open(Arguments arguments) {
    boolean forced = arguments.flag("force");
    boolean normalize = arguments.flag("--normalize");
    String name = arguments.rest();
    Worlds worlds = lab.context().worlds();
    World world =
        lab.context()
            .loop()
            .await("opening " + name, () -> (normalize ? worlds.normalizing() : worlds).open(name));
    if (lab.hasUnsavedEdits() && !forced) {
      throw new Confirmation(
          "Your edits are not saved. Leave them?",
          "world force " + (normalize ? "--normalize " : "") + Arguments.quote(name));
    }
    lab.open(world);
    return world.introduction().isEmpty() ? "Opened " + world.title() + "." : world.introduction();
  }

  private String start(Arguments arguments) {
    List<String> states = new ArrayList<>();
    do {
      states.add(arguments.word());
    } while (arguments.hasNext());
    reopen(lab.world().withStart(states.toArray(String[]::new)), arguments);
    return "Episodes begin in " + String.join(" or ", states) + ".";
  }

  private String columns(Arguments arguments) {
    reopen(lab.world().withColumns((int) arguments.whole(1, 10_000)), arguments);
    return "The states are in rows of " + lab.world().board().columns() + ".";
  }

  private void reopen(World world, Arguments arguments) {
    if (lab.hasUnsavedMap()) {
      throw new CommandException("That starts afresh, so save your edits first.");
    }
    lab.restart(world);
    lab.journal().add(arguments.line());
  }

  private List<String> names() {
    return lab.world().parameters().stream().map(Parameter::name).toList();
  }

  private String set(Arguments arguments) {
    List<Parameter> parameters = lab.world().parameters();
    if (!arguments.hasNext()) {
      return parameters.stream().map(WorldCommands::describe).collect(Collectors.joining("\n"));
    }
    Parameter parameter = arguments.choice(parameters, Parameter::name);
    return arguments.hasNext()
        ? set(parameter, arguments.number(parameter.min(), parameter.max()))
        : describe(parameter);
  }

  private static String describe(Parameter parameter) {
    return parameter.name() + " " + Numbers.exact(parameter.value()) + ": " + parameter.about();
  }

  private String setOrStep(String name, List<Double> stops, Arguments arguments) {
    Parameter parameter = lab.world().parameter(name);
    double now = parameter.value();
    DoubleStream values = stops.stream().mapToDouble(Double::doubleValue);
    if (arguments.flag("up")) {
      return set(parameter, values.filter(stop -> stop > now + 1e-12).min().orElse(now));
    }
    if (arguments.flag("down")) {
      return set(parameter, values.filter(stop -> stop < now - 1e-12).max().orElse(now));
    }
    return set(parameter, arguments.number(parameter.min(), parameter.max()));
  }

  private String set(Parameter parameter, double value) {
    if (value != parameter.value()) {
      lab.change(
          UserChange.ofWorld(
              experiment -> experiment.withParameter(parameter.name(), value),
              UserChange.Cost.BY_SIZE));
    }
    String name = parameter.name().equals("gamma") ? "γ" : parameter.name();
    String next =
        lab.experiment().run().continuesPrevious()
            ? "The run goes on from these values."
            : "The run starts afresh.";
    String effect = lab.experiment().truth().failure().orElse(next);
    return name + " is " + Numbers.exact(value) + ". " + effect;
  }
}

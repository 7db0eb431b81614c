package gridsweep.lab.commands;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.Topic;
import gridsweep.lab.Lab;
import gridsweep.lab.experiment.Experiment;
import gridsweep.lab.methods.Methods;
import gridsweep.lab.run.Hyperparameter;
import gridsweep.lab.run.InitialValues;
import gridsweep.lab.run.Method;
import gridsweep.lab.run.PolicyChoice;
import gridsweep.lab.run.RunSettings;
import gridsweep.solver.dp.Order;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The commands that choose the method and its settings. All of them keep the values. */
public final class SettingCommands {
  private static final List<Order> ORDERS =
      List.of(Order.SYNCHRONOUS, Order.IN_PLACE, Order.PRIORITIZED, Order.REVERSE, Order.RANDOM);

  /** The key cycles through the first three; the others are chosen by name. */
  private static final List<Order> CYCLED_BY_KEY = ORDERS.subList(0, 3);

  private final Lab lab;

  public SettingCommands(Lab lab) {
    this.lab = lab;
  }

  public List<Command> rows() {
    List<Command> rows = new ArrayList<>();
    rows.add(
        Command.of("order [NAME]", "The order of backups", this::order)
            .listed(Topic.CHANGE, "order of backups")
            .completing(() -> ORDERS.stream().map(Order::label).toList())
            .key("o", () -> settings().method().ordered() ? "order" : ""));
    rows.add(
        Command.of("algorithm [NAME]", "The algorithm", this::algorithm)
            .listed(Topic.CHANGE, "algorithm")
            .completing(() -> Methods.ALL.stream().map(Method::name).toList())
            .key("a", "algorithm")
            .key("A", "previous", ""));
    rows.add(
        Command.of(
                "policy NAME|FILE…",
                "The policy to evaluate: random, optimal or a CSV",
                this::policy)
            .completing(() -> List.of("random", "optimal")));
    rows.add(
        Command.of(
                "behaviour NAME|FILE…",
                "The policy that importance sampling plays",
                this::behaviour)
            .completing(() -> List.of("random", "optimal")));
    rows.add(Command.of("seed N", "The seed of everything random", this::seed));
    Methods.ALL.stream()
        .flatMap(method -> method.hyperparameters().stream())
        .distinct()
        .map(this::row)
        .forEach(rows::add);
    return rows.stream().map(lab::recorded).toList();
  }

  private RunSettings settings() {
    return lab.experiment().settings();
  }

  private void change(UnaryOperator<RunSettings> change) {
    lab.change(experiment -> experiment.with(change.apply(experiment.settings())));
  }

  private String order(Arguments arguments) {
    if (!arguments.hasNext() && !settings().method().ordered()) {
      throw new CommandException("This algorithm has an order of its own.");
    }
    Order order =
        arguments.choiceOrNext(
            arguments.hasNext() ? ORDERS : CYCLED_BY_KEY, Order::label, settings().order());
    change(settings -> settings.with(order));
    if (!settings().method().ordered()) {
      return "Sweeps will be " + order.label() + "; this algorithm has an order of its own.";
    }
    return switch (order) {
      case SYNCHRONOUS -> "Synchronous: every backup reads the last sweep's values.";
      case IN_PLACE -> "In place: each new value is used at once, in reading order.";
      case PRIORITIZED -> "Prioritized: the cell with the largest Bellman error goes first.";
      case REVERSE -> "Reverse: in place, from the last cell to the first.";
      case RANDOM -> "Random: in place, in a fresh order each sweep.";
    };
  }

  private String algorithm(Arguments arguments) {
    Method method =
        arguments.flag("evaluation") || arguments.flag("policy-evaluation")
            ? Methods.EVALUATION
            : arguments.choiceOrNext(Methods.ALL, Method::name, settings().method());
    change(settings -> settings.with(method));
    return method.name() + ": " + method.summary() + "." + start();
  }

  /** Says whether the new run starts from the values that the user set, if there are any. */
  private String start() {
    Experiment experiment = lab.experiment();
    InitialValues initial = experiment.initialValues();
    if (initial.isEmpty()) {
      return "";
    }
    if (!experiment.run().takesInitialValues()) {
      return " It cannot start from your values.";
    }
    boolean moved =
        IntStream.range(0, experiment.model().states())
            .anyMatch(s -> Math.abs(experiment.solver().value(s) - initial.get(s)) > 0);
    return moved ? " It goes on from the last run's values." : " It starts from your values.";
  }

  private String policy(Arguments arguments) {
    StringBuilder notes = new StringBuilder();
    PolicyChoice choice = readPolicy(arguments, note -> notes.append('\n').append(note));
    boolean follows = settings().method().usesPolicy();
    change(settings -> Methods.withPolicy(settings, choice));
    return (follows ? "Using" : "Evaluating") + " the " + choice.label() + " policy." + notes;
  }

  private String behaviour(Arguments arguments) {
    StringBuilder notes = new StringBuilder();
    PolicyChoice choice = readPolicy(arguments, note -> notes.append('\n').append(note));
    change(settings -> settings.withBehaviour(choice));
    return "ordinary-is and weighted-is play the " + choice.label() + " policy." + notes;
  }

  private PolicyChoice readPolicy(Arguments arguments, Consumer<String> notes) {
    boolean normalize = arguments.flag("--normalize");
    String name =
        arguments.flag("random")
            ? "random"
            : arguments.flag("optimal") ? "optimal" : arguments.rest();
    if (name.equals("optimal")) {
      Experiment.solved(lab.experiment().optimum());
    }
    World world = lab.world();
    return lab.prepared(
        "reading " + name,
        () -> PolicyChoice.read(world, lab.context().documents(), name, normalize, notes));
  }

  private String seed(Arguments arguments) {
    long seed = arguments.whole(0, Long.MAX_VALUE);
    change(settings -> settings.withSeed(seed));
    return "The seed is " + seed + "." + restartNote();
  }

  private Command row(Hyperparameter parameter) {
    return Command.of(
            parameter.usage(), parameter.summary(), arguments -> set(parameter, arguments))
        .completing(() -> parameter.choices().isEmpty() ? List.of("auto") : parameter.choices());
  }

  private String set(Hyperparameter parameter, Arguments arguments) {
    String word = arguments.rest();
    change(settings -> settings.with(parameter, word));
    String shown = settings().shown(parameter).orElse("left to the algorithm");
    List<String> users =
        Methods.ALL.stream()
            .filter(each -> each.hyperparameters().contains(parameter))
            .map(Method::name)
            .toList();
    boolean used = users.contains(settings().method().name());
    return parameter.name()
        + " is "
        + shown
        + (used ? "." : ", for " + String.join(", ", users) + ".")
        + restartNote();
  }

  private String restartNote() {
    return lab.experiment().run().continuesPrevious() ? "" : " The estimates start afresh.";
  }
}

package gridsweep.feature.experiment;

import gridsweep.command.Arguments;
import gridsweep.command.CommandException;
import gridsweep.command.Numbers;
import gridsweep.lab.methods.ControlMethod;
import gridsweep.lab.methods.Methods;
import gridsweep.lab.methods.PlanningMethod;
import gridsweep.lab.methods.PredictionMethod;
import gridsweep.lab.run.InitialValues;
import gridsweep.lab.run.Method;
import gridsweep.lab.run.PolicyChoice;
import gridsweep.lab.run.Run;
import gridsweep.lab.run.RunSettings;
import gridsweep.lab.runtime.UserContext;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.table.Numerals;
import gridsweep.world.Parameter;
import gridsweep.world.World;
import gridsweep.world.Worlds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns an experiment's options into every combination of them, or refuses before any work. */
public final class ExperimentPlanner {
  private static final int MOST_COMBINATIONS = 1_000;
  private static final int MOST_ROUNDS = 1_000_000;
  private static final int MOST_RUNS = 1_000_000;
  private static final double MOST_POINTS = 5e6;
  private static final double MOST_EPISODES = 1e10;

  private final ExperimentOptions options;
  private final UserContext context;
  private final List<Factor> factors;
  private final Map<String, List<String>> parameters = new LinkedHashMap<>();
  private final Set<String> notes = new LinkedHashSet<>();

  private long states;

  public ExperimentPlanner(ExperimentOptions options, UserContext context) {
    this.options = options;
    this.context = context;
    factors = Factor.of(options);
    options.gamma.forEach(list -> addParameter("gamma=" + list));
    options.parameters.forEach(this::addParameter);
  }

  private void addParameter(String setting) {
    Map.Entry<String, String> set = Parameter.split(setting);
    List<String> lists = new ArrayList<>(parameters.getOrDefault(set.getKey(), List.of()));
    lists.add(set.getValue());
    parameters.put(set.getKey(), ExperimentOptions.items(lists));
  }

  /** Plans from the options alone. */
  public ExperimentPlan plan() {
    if (options.worlds.isEmpty() || ExperimentOptions.items(options.methods).isEmpty()) {
      throw new CommandException(
          "Name a world and a method, as in: experiment cliff-walking --method sarsa,q-learning");
    }
    return plan(List.of(), RunSettings.of(Methods.VALUE_ITERATION));
  }

  /** Plans in the lab, whose world and settings fill in what the options leave out. */
  ExperimentPlan plan(List<World> usualWorlds, RunSettings usual) {
    List<Method> named =
        ExperimentOptions.items(options.methods).stream()
            .map(word -> Arguments.of("method NAME", word).choice(Methods.ALL, Method::name))
            .distinct()
            .toList();
    List<Method> methods = named.isEmpty() ? List.of(usual.method()) : named;
    int runs = count("runs", options.runs, 0, MOST_RUNS);
    int episodes = count("episodes", options.episodes, 500, MOST_ROUNDS);
    int sweeps = count("sweeps", options.sweeps, 100_000, MOST_ROUNDS);
    refuseIfTooLarge(methods, runs, episodes);
    noteIgnored(methods);
    RunSettings seeded =
        options.seed == null ? usual : usual.withSeed(Numerals.whole(options.seed));
    Worlds worlds = options.normalize ? context.worlds().normalizing() : context.worlds();
    Stream<World> opened =
        options.worlds.isEmpty()
            ? usualWorlds.stream()
            : options.worlds.stream().distinct().map(worlds::open);
    List<Combination> combinations =
        opened
            .flatMap(world -> variants(world, seeded))
            .flatMap(
                variant ->
                    methods.stream().map(method -> variant.with(variant.settings().with(method))))
            .flatMap(this::varied)
            .map(this::checked)
            .toList();
    boolean allControl = methods.stream().allMatch(ControlMethod.class::isInstance);
    Measure measure =
        Measures.named(
            Objects.requireNonNullElse(options.measure, allControl ? "return" : "rms-error"));
    combinations.forEach(measure::check);
    return new ExperimentPlan(
        combinations, varying(methods), measure, runs, episodes, sweeps, List.copyOf(notes), false);
  }

  private static int count(String option, @Nullable String word, int usual, int most) {
    try {
      return word == null ? usual : (int) Arguments.of(option + " N", word).whole(1, most);
    } catch (CommandException e) {
      throw new CommandException(Arguments.aboutOption(option, e), e);
    }
  }

  private void refuseIfTooLarge(List<Method> methods, int runs, int episodes) {
    double worlds = (double) Math.max(1, options.worlds.stream().distinct().count());
    for (List<String> values : parameters.values()) {
      worlds *= values.size();
    }
    double all = 0;
    double playing = 0;
    for (Method method : methods) {
      double count = worlds;
      for (Factor factor : factors) {
        count *= factor.appliesTo().test(method) ? factor.values().size() : 1;
      }
      all += count;
      playing += method instanceof PlanningMethod ? 0 : count;
    }
    requireAtMost(all, MOST_COMBINATIONS, "combinations of worlds, methods and settings");
    requireAtMost(playing * episodes, MOST_POINTS, "points (combinations × episodes)");
    requireAtMost(playing * episodes * runs, MOST_EPISODES, "episodes in all");
  }

  private static void requireAtMost(double size, double most, String what) {
    if (size > most) {
      throw new CommandException(
          "That is "
              + Numbers.count((long) size)
              + " "
              + what
              + ". The limit is "
              + Numbers.count((long) most)
              + ".");
    }
  }

  private void noteIgnored(List<Method> methods) {
    for (Method method : methods) {
      List<String> ignored = new ArrayList<>();
      factors.stream()
          .filter(factor -> !factor.appliesTo().test(method))
          .forEach(factor -> ignored.add("--" + factor.name()));
      boolean plans = method instanceof PlanningMethod;
      boolean offPolicy = method instanceof PredictionMethod row && row.estimator().offPolicy();
      if (options.policy != null && !method.usesPolicy()) {
        ignored.add("--policy");
      }
      if (options.behaviour != null && !offPolicy) {
        ignored.add("--behaviour");
      }
      if ((plans ? options.episodes : options.sweeps) != null) {
        ignored.add(plans ? "--episodes" : "--sweeps");
      }
      if (!ignored.isEmpty()) {
        notes.add(method.name() + " ignores " + String.join(", ", ignored) + ".");
      }
    }
  }

  private List<String> varying(List<Method> methods) {
    return Stream.concat(
            factors.stream()
                .filter(
                    factor ->
                        factor.values().size() > 1 && methods.stream().anyMatch(factor.appliesTo()))
                .map(Factor::name),
            parameters.keySet().stream()
                .filter(name -> parameters.getOrDefault(name, List.of()).size() > 1))
        .toList();
  }

  /** Returns a world once for each choice of its parameters. */
  private Stream<Combination> variants(World world, RunSettings settings) {
    notes.addAll(world.notes());
    List<Map<String, String>> choices = List.of(Map.of());
    for (Map.Entry<String, List<String>> parameter : parameters.entrySet()) {
      List<Map<String, String>> longer = new ArrayList<>();
      for (Map<String, String> choice : choices) {
        for (String value : parameter.getValue()) {
          longer.add(new HashMap<>(choice));
          longer.get(longer.size() - 1).put(parameter.getKey(), value);
        }
      }
      choices = longer;
    }
    return choices.stream().map(choice -> variant(world, settings, choice));
  }

  private Combination variant(World original, RunSettings usual, Map<String, String> choice) {
    Map<String, Double> values = new HashMap<>();
    choice.forEach((name, word) -> values.put(name, Numerals.typed(word)));
    World set = original.with(values);
    World world =
        options.starts.isEmpty() ? set : set.withStart(options.starts.toArray(String[]::new));
    states += world.model().states();
    requireAtMost((double) states, context.worlds().limits().states(), "states in all the worlds");
    RunSettings settings =
        usual
            .with(policy(world, options.policy, usual.policy()))
            .withBehaviour(policy(world, options.behaviour, usual.behaviour()));
    Model model = world.model();
    Policy policy = settings.policy().on(model, () -> DynamicProgramming.solve(model).policy());
    return new Combination(world, settings, policy, InitialValues.NONE, choice);
  }

  private PolicyChoice policy(World world, @Nullable String name, PolicyChoice usual) {
    return name == null
        ? usual
        : PolicyChoice.read(world, context.documents(), name, options.normalize, notes::add);
  }

  private Stream<Combination> varied(Combination base) {
    Stream<Combination> all = Stream.of(base);
    for (Factor factor : factors) {
      all = all.flatMap(factor::vary);
    }
    return all;
  }

  /** Starts a trial run, so that a method that cannot run is refused now. */
  private Combination checked(Combination combination) {
    Run run = combination.start(0);
    RunSettings settings = combination.settings();
    if (!combination.initial().isEmpty() && !run.takesInitialValues()) {
      notes.add(settings.method().name() + " ignores --initial.");
    }
    return combination;
  }
}

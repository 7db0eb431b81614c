package gridsweep.lab;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.Topic;
import gridsweep.lab.experiment.Experiment;
import gridsweep.lab.run.View;
import gridsweep.lab.run.View.ViewKind;
import gridsweep.solver.Solver;
import gridsweep.solver.dp.Solution;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The ways to look at an experiment, and the one that is chosen. */
public final class Views {
  private static final String FIRST = "values";

  private final Supplier<Experiment> experiment;
  private String chosen = FIRST;

  Views(Supplier<Experiment> experiment) {
    this.experiment = experiment;
  }

  public static List<View> of(Experiment experiment) {
    Solver solver = experiment.solver();
    Solution truth = experiment.truth().solution().orElse(null);
    String updates = experiment.run().units().update() + "s";
    List<View> views = new ArrayList<>();
    views.add(
        new View(
            FIRST, experiment.run().valuesTitle(), ViewKind.VALUES, experiment.run()::shownValue));
    if (experiment.run().valuesActions()) {
      views.add(new View("q", "q values", ViewKind.ACTION_VALUES, experiment.run()::shownValue));
    }
    views.addAll(experiment.run().views());
    views.add(
        new View(
            "error",
            "distance from the true values",
            ViewKind.ERROR,
            s -> truth == null ? Double.NaN : Math.abs(solver.value(s) - truth.value(s))));
    views.add(
        new View(
            updates,
            updates + " of each cell",
            ViewKind.COUNT,
            s -> (double) experiment.updates(s)));
    views.add(new View("policy", "policy", ViewKind.POLICY, experiment.run()::shownValue));
    views.add(
        new View(
            "truth",
            "true values",
            ViewKind.TRUTH,
            s -> truth == null ? Double.NaN : truth.value(s)));
    return views;
  }

  public View current() {
    return named(chosen, experiment.get());
  }

  /** Returns the view of this name, or the values if the method has no such view. */
  public static View named(String name, Experiment experiment) {
    List<View> views = of(experiment);
    return views.stream().filter(view -> view.name().equals(name)).findAny().orElse(views.get(0));
  }

  void reset() {
    chosen = FIRST;
  }

  private List<String> names() {
    return of(experiment.get()).stream().map(View::name).toList();
  }

  public Command command() {
    return Command.of("view [NAME]", "Show values, q values, errors, counts…", this::choose)
        .listed(Topic.LOOK, "view: q, errors…")
        .completing(this::names)
        .key("v", "view")
        .key("V", "previous", "");
  }

  private String choose(Arguments arguments) {
    chosen =
        arguments.flag("estimate") || arguments.flag("estimates")
            ? FIRST
            : arguments.choiceOrNext(names(), name -> name, current().name());
    return "Showing the " + current().title() + ".";
  }
}

package gridsweep.feature.editor;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.Numbers;
import gridsweep.lab.Lab;
import gridsweep.lab.methods.Methods;
import gridsweep.lab.run.PolicyChoice;
import gridsweep.lab.run.Run;
import gridsweep.lab.run.RunSettings;
import gridsweep.solver.Model;
import gridsweep.world.Actions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The commands that set states' actions and values by hand, in any world. */
final class StateCommands {
  private static final int MOST_ARROWS = 250_000;
  private static final int NAMED_ACTIONS = 12;
  private static final double LARGEST_VALUE = 1e12;
  private static final String ERASE = "none";
  private static final Pattern AMOUNT = Pattern.compile("[-+]?\\d{1,9}");

  private record Painting(PolicyChoice policy, String summary) {}

  private final Lab lab;

  StateCommands(Lab lab) {
    this.lab = lab;
  }

  List<Command> rows() {
    return List.of(
        Command.of("arrow ACTION STATES…", "Paint a policy, as in: arrow up 1..3,*", this::arrow)
            .completing(() -> List.of(ERASE, "all")),
        Command.of("value STATES X", "Set values; the run goes on from them", this::value));
  }

  private String value(Arguments arguments) {
    Selection selection = new Selection(arguments.word());
    int[] states = selection.states(lab.world());
    double value = arguments.number(-LARGEST_VALUE, LARGEST_VALUE);
    lab.change(experiment -> experiment.withValue(selection.states(experiment.world()), value));
    Run run = lab.experiment().run();
    String effect =
        !run.takesInitialValues()
            ? lab.experiment().settings().method().name()
                + " cannot start from that; other methods will."
            : run.continuesPrevious()
                ? "The run goes on from there."
                : "The run starts from there.";
    return "Set " + name(states) + " to " + Numbers.brief(value) + ". " + effect;
  }

  private String name(int... states) {
    return states.length == 1
        ? lab.world().model().stateName(states[0])
        : Numbers.count(states.length, "state");
  }

  private String arrow(Arguments arguments) {
    String action = arguments.word();
    List<Selection> selections = new ArrayList<>();
    do {
      selections.add(new Selection(arguments.word()));
    } while (arguments.hasNext());
    Painting painting = lab.prepared("painting", () -> paint(action, selections));
    RunSettings painted = Methods.withPolicy(lab.experiment().settings(), painting.policy());
    lab.change(experiment -> experiment.with(painted));
    return (painting.summary() + ". " + PolicyValue.awaited(lab).sentence()).strip();
  }

  private Painting paint(String action, List<Selection> selections) {
    int[] states =
        selections.stream()
            .flatMapToInt(each -> Arrays.stream(each.states(lab.world())))
            .distinct()
            .toArray();
    Model model = lab.world().model();
    Map<String, String> arrows = arrows(model, action, states);
    boolean erases = arrows.isEmpty() && action.equalsIgnoreCase(ERASE);
    if (arrows.isEmpty() && !erases) {
      throw unknown(model, action, states[0]);
    }
    PolicyChoice.Painted old = PolicyChoice.Painted.over(lab.experiment().settings().policy());
    Map<String, String> all = new HashMap<>(old.arrows());
    if (erases) {
      Arrays.stream(states).forEach(state -> all.remove(model.stateName(state)));
    }
    all.putAll(arrows);
    if (all.size() > MOST_ARROWS) {
      throw new CommandException("At most 250,000 arrows can be painted; policy FILE takes more.");
    }
    String done =
        erases
            ? "Cleared " + name(states)
            : states.length == 1
                ? "At " + name(states) + ": " + arrows.get(name(states))
                : "Painted " + Numbers.count(arrows.size(), "state");
    return new Painting(new PolicyChoice.Painted(old.under(), Map.copyOf(all)), done);
  }

  /** Where an amount, such as a stake, is not allowed, a range takes the nearest one that is. */
  private static Map<String, String> arrows(Model model, String name, int[] states) {
    boolean nearest = states.length > 1 && AMOUNT.matcher(name).matches();
    Map<String, String> arrows = new HashMap<>();
    for (int state : states) {
      Stream<String> actions = Actions.names(model, state).stream();
      Optional<String> action =
          nearest
              ? actions
                  .filter(AMOUNT.asMatchPredicate())
                  .min(
                      Comparator.comparing(a -> Math.abs(Long.parseLong(a) - Long.parseLong(name))))
              : actions.filter(name::equalsIgnoreCase).max(Comparator.comparing(name::equals));
      action.ifPresent(found -> arrows.put(model.stateName(state), found));
    }
    return arrows;
  }

  private static CommandException unknown(Model model, String action, int state) {
    List<String> names = Actions.names(model, state);
    String choices =
        names.size() <= NAMED_ACTIONS
            ? String.join(", ", names)
            : names.get(0) + " to " + names.get(names.size() - 1);
    return new CommandException(
        model.stateName(state) + " has no action \"" + action + "\". It has " + choices + ".");
  }
}

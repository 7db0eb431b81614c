package gridsweep.lab.commands;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.Numbers;
import gridsweep.lab.BoardTable;
import gridsweep.lab.Lab;
import gridsweep.lab.Narration;
import gridsweep.lab.Views;
import gridsweep.lab.experiment.Accuracy;
import gridsweep.lab.experiment.Experiment;
import gridsweep.lab.history.Recording;
import gridsweep.lab.run.Inspection;
import gridsweep.lab.run.View;
import gridsweep.solver.Model;
import gridsweep.solver.Work;
import gridsweep.world.Actions;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The commands that put what the screen shows into plain text. */
public final class InspectCommands {
  private static final int INSPECTED_ROWS = 60;

  private final Lab lab;

  public InspectCommands(Lab lab) {
    this.lab = lab;
  }

  public List<Command> rows() {
    return List.of(
        lab.recorded(lab.views().command()),
        Command.of("values [VIEW]", "The values, or another view, as text", this::values)
            .completing(() -> Views.of(lab.experiment()).stream().map(View::name).toList()),
        Command.of("explain [STATE]", "The whole arithmetic of a backup", this::explain),
        Command.of("status", "The settings, the work done and the error", arguments -> status()));
  }

  /** Returns what a view says of each state, with this many decimals. */
  public static IntFunction<String> text(Recording recording, View view, int decimals) {
    Model model = recording.experiment().model();
    Accuracy accuracy = recording.accuracy();
    return state -> {
      double value = view.value().applyAsDouble(state);
      return switch (view.kind()) {
        case VALUES, TRUTH -> Numbers.fixed(value, decimals);
        case COUNT -> Numbers.fixed(value, 0);
        case ERROR -> Numbers.brief(value);
        case POLICY -> Actions.joined(model, state, accuracy.policy(state));
        case ACTION_VALUES ->
            IntStream.range(0, model.actions(state))
                .mapToObj(
                    action ->
                        Actions.symbol(model, state, action)
                            + ":"
                            + Numbers.fixed(
                                recording.experiment().run().actionValues().q(state, action),
                                decimals))
                .collect(Collectors.joining(" "));
      };
    };
  }

  private String values(Arguments arguments) {
    List<View> views = Views.of(lab.experiment());
    View view = arguments.hasNext() ? arguments.choice(views, View::name) : views.get(0);
    List<List<String>> table = BoardTable.of(lab.world().board(), text(lab.recording(), view, 4));
    return lab.prepared("laying out the table", () -> BoardTable.aligned(table));
  }

  private String explain(Arguments arguments) {
    int state =
        arguments.hasNext()
            ? lab.world().state(arguments.word())
            : lab.experiment().run().nextState();
    if (state < 0) {
      return "No step is waiting; name a state.";
    }
    Inspection inspection = lab.experiment().inspect(state, INSPECTED_ROWS);
    String table = BoardTable.aligned(inspection.table());
    return inspection.title()
        + "\n"
        + (table.isEmpty() ? "" : table + "\n")
        + String.join("\n", inspection.conclusion());
  }

  private String status() {
    Experiment experiment = lab.experiment();
    lab.recording().measureIfCheap();
    Work work = experiment.work();
    return String.join(
            "\n",
            lab.world().title() + ", γ " + Numbers.exact(experiment.model().gamma()),
            String.join(", ", experiment.run().description()) + ", at " + lab.position(),
            Numbers.count(work.backups(), "backup")
                + ", "
                + Numbers.count(work.lookups(), "model lookup")
                + ", "
                + Numbers.count(work.queueOperations(), "queue operation"),
            "Largest distance from the true values: "
                + Numbers.brief(lab.recording().accuracy().error()),
            Narration.verdict(lab.recording()))
        .strip();
  }
}

package gridsweep.world.answer;

import gridsweep.io.BadInputException;
import gridsweep.solver.Model;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.table.printed.WrittenNumber;
import gridsweep.world.World;
import java.util.List;
import java.util.function.Consumer;

/** Finds the policy to follow in a file that {@code check} can read. */
public final class PrintedPolicy {
  private PrintedPolicy() {}

  /** Returns each pair's probability under the file's last policy, which must be complete. */
  public static double[] read(World world, String text, String source, Consumer<String> notes) {
    Model model = world.model();
    AnswerFile file = new AnswerFile(world, text, source);
    List<Answer> possible = file.answers().stream().filter(PrintedPolicy::mayBePolicy).toList();
    // Whole numbers may be values too, so they count only if nothing else is a policy.
    List<Answer> evident =
        possible.stream()
            .filter(
                answer ->
                    answer.title().content() == Content.POLICY || PolicyTable.isEvident(answer))
            .toList();
    List<PolicyTable> policies =
        (evident.isEmpty() ? possible : evident)
            .stream()
                .map(
                    answer ->
                        PolicyTable.of(
                            answer,
                            ActionNotation.usualOrders(model),
                            () -> DynamicProgramming.solve(model)))
                .filter(
                    table -> !evident.isEmpty() || possible.size() == 1 || table.isMostlyReadable())
                .toList();
    if (!file.unread().isEmpty()) {
      throw file.unread().get(0);
    }
    if (policies.isEmpty()) {
      throw new BadInputException(source + ": there are values in it, but no actions");
    }
    PolicyTable table = policies.get(policies.size() - 1);
    table.requireReadable(false);
    int missing =
        table.answer().choices().filter(s -> table.actions(s).length == 0).findFirst().orElse(-1);
    if (missing >= 0) {
      throw new BadInputException(
          source + ": there is no action for state " + model.stateName(missing));
    }
    if (policies.size() > 1) {
      notes.accept(
          source + ": of its policies, the last was read, " + table.answer().location() + ".");
    }
    table
        .note()
        .ifPresent(
            note ->
                notes.accept(
                    source
                        + ": "
                        + note.replaceFirst(";.*", "; write their names if you meant others.")));
    return table.probabilities(state -> 0, false);
  }

  private static boolean mayBePolicy(Answer answer) {
    return !answer.title().unrelated()
        && answer.cells().findAny().isPresent()
        && (PolicyTable.isEvident(answer)
            || (answer.title().content() != Content.VALUES
                && answer
                    .cells()
                    .flatMap(cell -> WrittenNumber.parse(cell).stream())
                    .allMatch(WrittenNumber::whole)));
  }
}

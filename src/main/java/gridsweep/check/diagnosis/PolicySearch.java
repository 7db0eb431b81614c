package gridsweep.check.diagnosis;

import gridsweep.solver.dp.Solution;
import gridsweep.world.World;
import gridsweep.world.answer.PolicyTable;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Looks for a mistaken problem in which a learner's policy is optimal. */
public final class PolicySearch {
  private static final int MOST_STATES = 20_000;

  /** Where many actions tie, as they do at γ = 1, a policy can be optimal by luck. */
  private static final double MOST_LUCK = 1e-4;

  private PolicySearch() {}

  public static List<Diagnosis> search(PolicyTable table) {
    World world = table.answer().world();
    if (world.model().states() > MOST_STATES) {
      return List.of();
    }
    ProblemVariant right = ProblemVariant.right(world.model(), null);
    Predicate<ProblemVariant> fits =
        variant -> variant.solution().filter(solution -> isOptimal(table, solution)).isPresent();
    return Stream.concat(
            ModelMistakes.withoutSlip(world, right).stream().filter(fits),
            MistakeSearch.GAMMAS.stream().map(right::withGamma).filter(fits).limit(1))
        .map(ProblemVariant::diagnosis)
        .toList();
  }

  private static boolean isOptimal(PolicyTable table, Solution solution) {
    double luck =
        table
            .answered()
            .mapToDouble(s -> (double) solution.actions(s).length / solution.model().actions(s))
            .reduce(1, (product, share) -> product * share);
    return luck < MOST_LUCK && table.agreements(solution) == table.answered().count();
  }
}

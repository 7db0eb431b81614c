package gridsweep.check;

import gridsweep.io.BadInputException;
import gridsweep.solver.Model;
import gridsweep.solver.dp.Solution;
import gridsweep.world.World;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out whether one table holds values or actions, and how it numbers them, and grades it. */
record TableCheck(
    World world,
    Setting right,
    Solution truth,
    Submission submission,
    List<String> numbering,
    double tolerance) {
  /** The share of right actions that speaks for a numbering other than Gymnasium's two. */
  private static final double CONVINCING = 0.75;

  Verdict verdict(@Nullable Content known) {
    boolean numbers = words().anyMatch(Figure::is);
    if (known == Content.POLICY || (known == null && (!numbers || areChances()))) {
      return gradeActions(actions());
    }
    Verdict values = new ValueCheck(world, right, truth, submission, tolerance).verdict();
    // Whole numbers are actions, unless they make sense as values.
    boolean explained = values.diagnoses().stream().anyMatch(Diagnosis::exact);
    if (known == null
        && right.policy() == null
        && !values.right()
        && couldBeActions(words().toList())) {
      PolicyCheck actions = actions();
      if (actions.readable() > 0.5 && (!explained || actions.faultless())) {
        return actions
            .verdict()
            .remarking("The numbers were read as actions; --as values reads them as values.");
      }
    }
    return values;
  }

  private Verdict gradeActions(PolicyCheck actions) {
    if (right.policy() != null) {
      throw new BadInputException(
          "the file holds no values, and actions can only be checked with --policy optimal");
    }
    return actions.verdict();
  }

  /** Reads the actions by the numbering under which the most of them are right. */
  PolicyCheck actions() {
    List<ActionWords> candidates =
        numbering.isEmpty()
            ? ActionWords.candidates(world.model())
            : List.of(new ActionWords(world.model(), numbering));
    PolicyCheck best = new PolicyCheck(world, truth, submission, candidates.get(0));
    if (words().noneMatch(word -> word.chars().anyMatch(Character::isDigit))) {
      return best;
    }
    long enough = (long) (CONVINCING * (double) PolicyCheck.choices(world).count());
    for (int i = 1; i < candidates.size(); i++) {
      PolicyCheck other = new PolicyCheck(world, truth, submission, candidates.get(i));
      if (other.agreements() > Math.max(best.agreements(), i < 2 ? 0 : enough)) {
        best = other;
      }
    }
    return best;
  }

  private static boolean couldBeActions(List<String> words) {
    List<Figure> figures = words.stream().flatMap(word -> Figure.parse(word).stream()).toList();
    // A table of 0.0 is one that was never updated.
    boolean untouched = words.stream().allMatch(word -> word.matches("-?0\\.0*"));
    return figures.stream().allMatch(Figure::whole) && !untouched;
  }

  private boolean areChances() {
    Model model = world.model();
    return PolicyCheck.choices(world)
            .allMatch(
                s ->
                    PolicyCheck.areChances(
                        submission.at(s, Arrangement.UPRIGHT).words(), model.actions(s)))
        && PolicyCheck.choices(world).findAny().isPresent();
  }

  private Stream<String> words() {
    boolean choices = PolicyCheck.choices(world).findAny().isPresent();
    return (choices ? PolicyCheck.choices(world) : IntStream.range(0, world.model().states()))
        .boxed()
        .flatMap(state -> submission.at(state, Arrangement.UPRIGHT).words().stream());
  }
}

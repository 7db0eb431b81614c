package gridsweep.solver.modelbased;

import gridsweep.solver.NoAnswerException;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.mc.Control;
import gridsweep.solver.mc.ControlProblem;
import gridsweep.solver.mc.Transition;
import gridsweep.solver.mc.sampling.Episode;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Certainty equivalence (Sutton &amp; Barto §6.3 and §8.1): count what happens, and solve the
 * counted model as if it were certain. It sees only its own episodes, like any other learner.
 *
 * <pre>
 * for each move:
 *     take A in S, and observe R and S′
 *     add 1 to N(S, A) and to N(S, A, S′), and average R into r(S, A)
 * after an episode, if the moves made have grown by a fifth since the last plan:
 *     p(s′ | s, a) ← N(s, a, s′) / N(s, a)
 *     Q ← the optimal q values of the model (p, r), by dynamic programming
 * </pre>
 *
 * <p>Any way of exploring will do. Here three take turns: heading for the least known part of the
 * world, following the plan, and taking the action that has been tried least.
 */
public final class CertaintyEquivalence extends Control {
  private static final double GROWTH_BETWEEN_PLANS = 1.2;
  private static final int MOVES_PER_TURN = 5_000;

  private final CountedModel counts = new CountedModel(q);
  private final Novelty novelty = new Novelty(q, newPairArray());
  private int[] plan = new int[0];
  private long plannedAt;
  private Executor planner = Runnable::run;

  /** The plan being made. It reads the counts, so no move is made until it has been adopted. */
  private @Nullable CompletableFuture<Optional<Solution>> pending;

  /** Starts with no counts. */
  public CertaintyEquivalence(ControlProblem problem) {
    super(problem);
  }

  @Override
  protected void move(Episode episode, int moves) {
    awaitPlan(true);
    for (int i = 0; i < moves && !episode.ended(); i++) {
      int s = episode.current();
      int a = chooseAction(s);
      Transition move = episode.play(simulator, a, dice);
      counts.add(s, a, move.reward(), move.next());
      novelty.update(s, a, counts.tries(s, a), move.next());
    }
  }

  @Override
  protected int chooseAction(int s) {
    if (dice.nextDouble() < epsilon()) {
      return dice.nextInt(q.actions(s));
    }
    long turn = counts.moves() / MOVES_PER_TURN % 3;
    if (turn == 1 && s < plan.length && plan[s] >= 0 && q.max(s) != 0) {
      return plan[s]; // q is 0 where the plan knows of no reward to head for
    }
    return turn == 2 ? counts.leastTried(s) : novelty.argmax(s, dice);
  }

  @Override
  protected void finish(Episode episode) {
    if (steps() >= GROWTH_BETWEEN_PLANS * plannedAt) {
      beginPlan();
      awaitPlan(false);
    }
  }

  /** Plans with everything counted so far. */
  @Override
  protected void catchUp() {
    awaitPlan(true);
    if (plannedAt < steps()) {
      beginPlan();
      awaitPlan(true);
    }
  }

  private void beginPlan() {
    plannedAt = steps();
    pending = CompletableFuture.supplyAsync(this::solveCounts, planner);
  }

  private Optional<Solution> solveCounts() {
    try {
      Solution best = DynamicProgramming.solve(counts.toModel(simulator.states(), gamma));
      best.action(0); // chooses all the actions, which is slow too
      return Optional.of(best);
    } catch (NoAnswerException e) {
      // At γ = 1, a loop can look profitable for ever until its way out has been seen.
      if (gamma < 1) {
        throw e;
      }
      return Optional.empty();
    }
  }

  @Override
  public void planOn(Executor executor) {
    planner = executor;
  }

  @Override
  public boolean planning() {
    return pending != null;
  }

  @Override
  public void awaitPlan(boolean block) {
    CompletableFuture<Optional<Solution>> made = pending;
    if (made != null && (block || made.isDone())) {
      pending = null;
      // A plan that was stopped or failed elsewhere is made here, where a failure can be reported.
      boolean failed = made.handle((best, failure) -> failure != null).join();
      (failed ? solveCounts() : made.join()).ifPresent(this::adopt);
    }
  }

  private void adopt(Solution best) {
    q.startLog(q.size());
    plan = new int[simulator.states()];
    for (int s = 0; s < plan.length; s++) {
      int[] tried = counts.triedActions(s);
      for (int i = 0; i < tried.length; i++) {
        // At γ = 1, an action is worth −∞ until a way out of its loop has been seen.
        if (gamma < 1 || Double.isFinite(best.q(s, i))) {
          q.update(s, tried[i], best.q(s, i), 1);
        }
      }
      plan[s] = tried.length > 0 && Double.isFinite(best.value(s)) ? tried[best.action(s)] : -1;
    }
  }

  /** The plan also tells apart actions whose values differ by less than rounding. */
  @Override
  public int action(int s) {
    return s < plan.length && plan[s] >= 0 ? plan[s] : super.action(s);
  }

  @Override
  public long updates(int s, int a) {
    return counts.tries(s, a);
  }

  @Override
  protected String effectOfCuts() {
    return "That changes no value, since only single moves are counted.";
  }

  @Override
  protected double defaultEpsilon() {
    return 0.1;
  }

  /** The error depends on the tries of each pair, however many episodes they take. */
  @Override
  protected RunLength defaultLength() {
    long enough = Math.max(3_000_000, 5_000L * q.size());
    // Counting and planning cost more where an action has dozens of outcomes.
    long affordable =
        super.defaultLength().steps() / (1 + counts.outcomes() / (32L * q.size() + 1));
    return new RunLength(Long.MAX_VALUE, Math.min(enough, affordable));
  }

  @Override
  public CertaintyEquivalence copy() {
    CertaintyEquivalence copy = (CertaintyEquivalence) super.copy();
    copy.counts.copyFrom(counts);
    copy.plan = plan;
    copy.plannedAt = plannedAt;
    copy.pending = pending;
    return copy;
  }

  @Override
  public long bytes() {
    return super.bytes() + counts.bytes() + 4L * plan.length;
  }
}

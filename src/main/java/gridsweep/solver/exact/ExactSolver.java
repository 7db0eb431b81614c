package gridsweep.solver.exact;

import gridsweep.solver.Model;
import gridsweep.solver.Work;
import gridsweep.solver.exact.iteration.AutoMethod;
import gridsweep.solver.exact.iteration.ExactPolicyIteration;
import gridsweep.solver.exact.iteration.IterativeMethod;
import gridsweep.solver.exact.iteration.WorkMeter;
import gridsweep.solver.exact.proof.Certificate;
import gridsweep.solver.exact.proof.ProofSearch;
import gridsweep.solver.exact.proof.ProofSearch.ProofResult;
import gridsweep.solver.exact.proof.Tolerance;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Solves one {@link Problem}, in the steps that this package's description lists. */
public final class ExactSolver {
  private final Problem problem;
  private final Tolerance tolerance;
  private final WorkMeter meter;
  private final EndComponentReduction reduction;
  private final Model model;
  private final ProofSearch search;
  private final List<String> notes = new ArrayList<>();
  private @Nullable AutoMethod guessed;

  public ExactSolver(Problem problem, Tolerance tolerance, WorkMeter meter) {
    this.problem = problem;
    this.tolerance = tolerance;
    this.meter = meter;
    reduction = new EndComponentReduction(problem.control(), meter);
    model = reduction.model();
    search = new ProofSearch(model, problem.terms(), tolerance, meter, reduction.potential());
  }

  public SolverResult byAuto() {
    AutoMethod auto = new AutoMethod(model, meter, reduction.acyclic());
    return finish(auto, search.allProofs(auto));
  }

  /** Solves a model whose values are likely to be near a guess, after a solver of a similar one. */
  public SolverResult byAuto(double[] guess, @Nullable ExactSolver earlier) {
    AutoMethod auto = new AutoMethod(model, meter, guess, earlier == null ? null : earlier.guessed);
    guessed = auto;
    return finish(auto, search.allProofs(auto));
  }

  public SolverResult byElimination() {
    AutoMethod auto = new AutoMethod(model, meter);
    auto.eliminate(Long.MAX_VALUE);
    return finish(auto, search.allProofs(auto));
  }

  /** Solves in place of a method that has done the meter's work so far without a proof. */
  public SolverResult insteadOf(String method) {
    notes.add(Notes.handedOver(method, meter.sweeps()));
    return byAuto();
  }

  /** Starts a method on the reduced model. If it gets no proof, auto takes over and says so. */
  public SolverResult by(Function<Model, IterativeMethod> start) {
    IterativeMethod method = start.apply(model);
    ProofResult own = search.cheapProofs(method);
    if (!own.proof().meets(tolerance)) {
      AutoMethod auto = new AutoMethod(model, meter);
      ProofResult second = search.allProofs(auto);
      if (second.proof().meets(tolerance) || own.gaveUp()) {
        notes.add(Notes.handedOver(method.name(), method.sweeps()));
        return finish(auto, second);
      }
    }
    return finish(method, own);
  }

  private SolverResult finish(IterativeMethod method, ProofResult first) {
    ProofResult attempt = lacksDigits(first.proof()) ? tightened(method, first) : first;
    Certificate proof = attempt.proof();
    double bound = proof.bound();
    double allowed = tolerance.of(proof.values());
    boolean converged = bound <= allowed;
    if (!converged) {
      notes.add(
          attempt.gaveUp() ? Notes.gaveUp(method.sweeps(), bound) : Notes.rounding(allowed, bound));
    }
    Notes.endlessLoss(reduction).ifPresent(notes::add);
    double[] values = reduction.values(proof.values());
    int[] proved = problem.policy() == null ? provedActions(proof) : null;
    Work work = meter.work();
    BestActions actions;
    if (lacksDigits(proof)) {
      boolean stiff = attempt.method().endsWith(AutoMethod.ELIMINATION);
      AutoMethod auto = method instanceof AutoMethod own ? own : new AutoMethod(model, meter);
      FlatRefinement refinement = new FlatRefinement(model, proof, auto, stiff);
      FlatValues flat = refinement.values(problem, reduction, proved);
      bound += replace(values, flat, allowed - bound);
      actions = flat;
      if (method instanceof AutoMethod) {
        work = meter.work();
      } else if (refinement.addedDigits()) {
        notes.add(Notes.refined(attempt.method()));
      }
    } else {
      int[] policy = proved == null ? null : reduction.actions(proved);
      actions = new GreedyActions(problem, values, converged ? bound : 0, policy);
    }
    return new SolverResult(
        values, actions, bound, converged, attempt.method(), method.sweeps(), work, notes);
  }

  /**
   * Returns the proof's policy. A proof has none where any greedy policy ends, but a reduced model
   * still needs one, to lead the merged states to their exits.
   */
  private int @Nullable [] provedActions(Certificate proof) {
    if (proof.actions() != null || model.equals(problem.control()) || !proof.meets(tolerance)) {
      return proof.actions();
    }
    int[] actions = new int[model.states()];
    ExactPolicyIteration.makeGreedy(model, proof.values(), actions);
    return actions;
  }

  /** Tells whether some value lies too near its flat level for the bound to compare its actions. */
  private boolean lacksDigits(Certificate proof) {
    return !tolerance.absolute()
        && proof.meets(tolerance)
        && FlatLevels.lackDigits(model, proof.values(), proof.bound());
  }

  /**
   * Lets the method go on. If a few more digits will do, it finds those. Otherwise it goes just far
   * enough to leave half of the tolerance for the refinement.
   */
  private ProofResult tightened(IterativeMethod method, ProofResult attempt) {
    Certificate proof = attempt.proof();
    double least = FlatLevels.leastDistance(model, proof.values());
    // Tiny rewards have tiny levels, and the values must tell those apart.
    double scale = method instanceof AutoMethod ? model.largestReward() : 1;
    double wanted =
        model.gamma() < 1 && least > 2 * proof.bound()
            ? least * FlatLevels.precision(model) / 4
            : tolerance.of(proof.values()) * Math.min(0.5, scale);
    if (wanted == 0 || wanted >= proof.bound()) {
      return attempt;
    }
    // Going on may overwrite the values, which are still needed if it proves no better bound.
    Certificate kept = new Certificate(proof.values().clone(), proof.bound(), proof.actions());
    ProofResult tighter =
        new ProofSearch(model, problem.terms(), new Tolerance(wanted, true), meter)
            .cheapProofs(method);
    return tighter.proof().bound() < kept.bound()
        ? tighter
        : new ProofResult(attempt.method(), kept, false);
  }

  /** Moves each value to its refined one, but by at most a limit. Returns the largest move. */
  private static double replace(double[] values, FlatValues refined, double limit) {
    double largest = 0;
    for (int s = 0; s < values.length; s++) {
      if (Double.isFinite(values[s])) {
        double value = Math.max(values[s] - limit, Math.min(refined.value(s), values[s] + limit));
        largest = Math.max(largest, Math.abs(value - values[s]));
        values[s] = value;
      }
    }
    return Math.min(largest, limit);
  }
}

package gridsweep.solver.exact.iteration;

import gridsweep.solver.Model;
import gridsweep.solver.exact.graph.Structure;
import gridsweep.solver.exact.graph.TopologicalOrder;
import gridsweep.solver.exact.linear.PolicyEquations;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The method {@code auto}. The model's structure chooses how it begins. If that is slow, sweeps
 * take turns with {@link ExactPolicyIteration}. The budget of work doubles with each turn, so the
 * run costs a small multiple of what the better of the two needs.
 */
public final class AutoMethod implements IterativeMethod {
  public static final String ELIMINATION = "elimination";
  public static final String HIGH_PRECISION = "wide-elimination";
  private static final String INDUCTION = "backward-induction";
  private static final String PATHS = "shortest-paths";
  private static final String SPAN = "span-iteration";
  private static final String WAVEFRONT = "wavefront";
  private static final String TOPOLOGICAL = "topological";

  /** The names under which auto reports its values. */
  public static final Set<String> NAMES =
      Set.of(ELIMINATION, HIGH_PRECISION, INDUCTION, PATHS, SPAN, WAVEFRONT, TOPOLOGICAL);

  /** Up to this many outcomes, a model is solved at once by any method. */
  public static final int TINY = 1_000;

  /** With this many outcomes to a state, solving a policy's equations costs about a sweep. */
  private static final int WIDE = 100;

  /** In this many steps a grid does not spread to 1,000 states. */
  private static final int PROBED_STEPS = 11;

  /** Up to these γ, sweeps reach an absolute or a relative error sooner than a grid is factored. */
  private static final double QUICK_ABSOLUTE = 0.99;

  private static final double QUICK_RELATIVE = 0.9;

  /** Up to this γ, they do so even where every state must be swept. */
  private static final double SHORT_SIGHTED = 0.98;

  private static final double ONE_WAY = 0.25;

  private static final long FIRST_SWEEPS = 400;
  private static final long FIRST_TOPOLOGICAL_SWEEPS = 200;
  private static final long FIRST_NARROW_SWEEPS = 60;
  private static final long POLISHING_SWEEPS = 20;

  /** For each outcome: enough for a dozen rounds on a chain. */
  private static final long NARROW_OPERATIONS = 2_500;

  private static final long MOST_SWEEPS = 200_000;
  private static final long MOST_BACKUPS = 100_000_000;

  private final Model model;
  private final WorkMeter meter;
  private final long states;

  /** Whether the model spreads faster than a grid, so that its factors may fill up. */
  private final boolean spreads;

  private boolean topological;

  /** The order of backward induction, if no state can be visited twice. */
  private final @Nullable TopologicalOrder acyclic;

  /** The values, if induction or a search for shortest paths found them. */
  private double @Nullable [] induced;

  private @Nullable SpanIteration span;
  private @Nullable GaussSeidel sweeps;

  /** The policy iteration whose values are the latest, if it has converged. */
  private @Nullable ExactPolicyIteration exact;

  private long budget;

  /** Whether the first method has been chosen. */
  private boolean begun;

  /** Whether the latest values are those of sweeps that reached their target. */
  private boolean settled;

  private boolean eliminated;
  private boolean accelerate;
  private double ceiling = Double.POSITIVE_INFINITY;

  public AutoMethod(Model model, WorkMeter meter) {
    this(model, meter, null);
  }

  /** Takes the model's order, if it is already known to have no cycles. */
  public AutoMethod(Model model, WorkMeter meter, @Nullable TopologicalOrder order) {
    this(model, meter, model.totalOutcomes() <= TINY, null, order);
  }

  /** Begins near an earlier model's answer. Only span iteration gains from that. */
  public AutoMethod(Model model, WorkMeter meter, double[] guess, @Nullable AutoMethod earlier) {
    this(model, meter, model.totalOutcomes() <= TINY, earlier == null ? null : earlier.span, null);
    if (span != null) {
      span.load(guess);
    }
  }

  private AutoMethod(
      Model model,
      WorkMeter meter,
      boolean wavefront,
      @Nullable SpanIteration earlier,
      @Nullable TopologicalOrder order) {
    this.model = model;
    this.meter = meter;
    states = Math.max(1, model.nonTerminalStates());
    spreads = Structure.spreads(model, PROBED_STEPS);
    topological = !wavefront && spreads && ShapeRows.fit(model);
    begun = wavefront;
    budget = (topological ? FIRST_TOPOLOGICAL_SWEEPS : FIRST_SWEEPS) * states;
    acyclic =
        wavefront ? null : order != null ? order : TopologicalOrder.ifAcyclic(model).orElse(null);
    span = wavefront ? null : SpanIteration.of(model, wide(), meter, earlier).orElse(null);
  }

  /**
   * Solves a model with these moves but other rewards to a relative residual: no backup changes a
   * value by more than this share of it.
   *
   * @param stiff whether sweeps alone may be too slow
   */
  public double[] relative(Model shaped, double[] start, double share, boolean stiff) {
    AutoMethod method = new AutoMethod(shaped, meter, true, null, null);
    OrderedGaussSeidel wavefront =
        sweeps instanceof OrderedGaussSeidel ordered
            ? ordered.of(shaped)
            : new OrderedGaussSeidel(shaped, meter);
    wavefront.measureRelatively();
    wavefront.load(start);
    method.sweeps = wavefront;
    if (stiff) {
      wavefront.run(share, POLISHING_SWEEPS * method.states);
    }
    boolean mayDiffuse = isChain() && !spreads && model.gamma() > QUICK_RELATIVE;
    if (stiff || (mayDiffuse && !wavefront.advancesAsFront(share, FIRST_SWEEPS))) {
      method.eliminate(ExactPolicyIteration.budget(shaped));
    }
    StopReason status = StopReason.PAUSED;
    while (status == StopReason.PAUSED && !method.eliminated) {
      status = method.advance(share);
    }
    return method.values();
  }

  @Override
  public StopReason advance(double target) {
    if (acyclic != null && !eliminated) {
      induced = induced == null ? BackwardInduction.solve(model, acyclic, meter) : induced;
      return StopReason.SETTLED;
    }
    if (!begun && induced == null && shortestPaths()) {
      induced =
          FewestSteps.solve(model, meter).or(() -> BellmanFord.solve(model, meter)).orElse(null);
    }
    if (induced != null) {
      return StopReason.SETTLED;
    }
    if (span != null && span.advance(target)) {
      return StopReason.SETTLED;
    }
    if (span != null && wide() && eliminate(target, turn())) {
      return StopReason.PAUSED;
    }
    if (span != null) {
      gaussSeidel().load(span.values());
      span = null;
    }
    if (!begun && eliminationComesFirst(target) && eliminate(target, firstTurn())) {
      return StopReason.PAUSED;
    }
    if (accelerate && !eliminated) {
      AndersonAcceleration.apply(gaussSeidel(), target);
    }
    accelerate = false;
    settled = gaussSeidel().run(target, budget);
    if (settled) {
      return StopReason.SETTLED;
    }
    eliminate(0, turn());
    // Acceleration waits for the next call: it would hide a loop that gains, which these values
    // show.
    accelerate = spreads;
    budget *= 2;
    return budget > Math.max(MOST_BACKUPS, MOST_SWEEPS * states)
        ? StopReason.GAVE_UP
        : StopReason.PAUSED;
  }

  /** Lets policy iteration stop at values beyond this size, for which the caller has no use. */
  public void stopAbove(double size) {
    ceiling = size;
  }

  /** Gives exact policy iteration a turn of so many operations. */
  public void eliminate(long operations) {
    eliminate(0, operations);
  }

  /** Returns the factors of a model with one action in each state, if they gave the values. */
  public Optional<PolicyEquations> factors() {
    return policyFactors().filter(factors -> isChain());
  }

  /** Returns the factors of the last policy, if policy iteration gave the values. */
  public Optional<PolicyEquations> policyFactors() {
    return Optional.ofNullable(exact).map(ExactPolicyIteration::equations);
  }

  @Override
  public double[] values() {
    if (induced != null) {
      return induced;
    }
    return span != null ? span.values() : exact != null ? exact.values() : gaussSeidel().values();
  }

  @Override
  public Optional<Residual> residual(int terms) {
    if (induced != null) {
      return Optional.of(Residual.of(model, 0, induced, terms));
    }
    if (span != null) {
      return Optional.of(span.residual(terms));
    }
    if (exact != null) {
      return Optional.of(Residual.of(model, exact.residual(), exact.values(), terms));
    }
    return settled && sweeps instanceof TopologicalGaussSeidel swept
        ? Optional.of(Residual.of(model, swept.residual(), swept.values(), terms))
        : Optional.empty();
  }

  @Override
  public Optional<Shortlists> shortlists() {
    return Optional.ofNullable(exact).map(ExactPolicyIteration::shortlists);
  }

  @Override
  public double horizon() {
    return acyclic == null ? Double.POSITIVE_INFINITY : acyclic.horizon();
  }

  @Override
  public long sweeps() {
    return meter.sweeps();
  }

  @Override
  public String name() {
    if (induced != null) {
      return acyclic == null ? PATHS : INDUCTION;
    }
    return span != null ? SPAN : eliminated ? ELIMINATION : topological ? TOPOLOGICAL : WAVEFRONT;
  }

  private boolean eliminationComesFirst(double target) {
    begun = true;
    if (wide() || topological) {
      return wide();
    }
    // Undiscounted values reach along the whole of a line, and its factors cost less than a front.
    if (model.gamma() == 1 && Structure.banded(model)) {
      return true;
    }
    LowerBoundStart start = new LowerBoundStart(model);
    boolean narrow = Structure.narrow(model);
    // With many terminal states, each is near, and sweeps end before a grid could be factored.
    boolean endsNearby = model.nonTerminalStates() < model.states() && !isChain() && !narrow;
    boolean noFront = start.manyRise() && !endsNearby;
    // A sweep carries values far along one-way moves. Two-way moves let them diffuse slowly.
    boolean oneWay = Structure.twoWayShare(model) < ONE_WAY;
    boolean quick = narrow ? oneWay : model.gamma() <= SHORT_SIGHTED;
    topological = (noFront ? quick : oneWay && !Stencils.suit(model)) && ShapeRows.fit(model);
    if (topological) {
      budget = (narrow ? FIRST_NARROW_SWEEPS : FIRST_TOPOLOGICAL_SWEEPS) * states;
    }
    if (topological || noFront) {
      return !topological;
    }
    OrderedGaussSeidel wavefront = new OrderedGaussSeidel(model, start, meter);
    sweeps = wavefront;
    // One policy, or a line of states, takes elimination only a few rounds.
    return (isChain() || narrow)
        && model.gamma() > QUICK_ABSOLUTE
        && !wavefront.advancesAsFront(target, FIRST_SWEEPS);
  }

  /** Does the same until the residual is within a target, and tells whether it got that far. */
  public boolean eliminate(double target, long operations) {
    if (!eliminated && induced == null && PolicyEquations.fit(model)) {
      double[] start = sweeps == null && span == null ? new double[model.states()] : values();
      ExactPolicyIteration iteration = new ExactPolicyIteration(model, start, meter);
      span = null;
      begun = true;
      settled = false;
      eliminated =
          iteration.run(target, operations, table -> ChangeRange.largestValue(table) > ceiling);
      if (eliminated) {
        exact = iteration;
        // All that is left for the sweeps is to smooth the last digits.
        budget = POLISHING_SWEEPS * states;
      } else {
        gaussSeidel().load(iteration.values());
      }
    }
    return eliminated;
  }

  /** Returns elimination's budget: the work of the sweeps' turn, or more if fill is unlikely. */
  private long turn() {
    double outcomes = (double) budget / states * model.totalOutcomes();
    double work = ExactPolicyIteration.OPERATIONS_PER_OUTCOME * outcomes;
    return (long) Math.max(spreads ? 2 * work : 16 * work, 1 << 25);
  }

  /** Along a line, each round of policy iteration may move a threshold by only a few states. */
  private long firstTurn() {
    return Structure.narrow(model) ? NARROW_OPERATIONS * model.totalOutcomes() : turn();
  }

  /** Tells whether the model is a deterministic one whose best paths may well be short. */
  private boolean shortestPaths() {
    return topological && model.mostOutcomes() == 1 && model.canEnd() && model.leastCost() > 0;
  }

  private boolean wide() {
    return model.totalOutcomes() >= WIDE * states && !isChain();
  }

  private boolean isChain() {
    return model.pairs() == model.nonTerminalStates();
  }

  /** Returns the sweeps, which take over the latest values. */
  private GaussSeidel gaussSeidel() {
    if (sweeps == null) {
      sweeps =
          topological
              ? new TopologicalGaussSeidel(model, meter)
              : new OrderedGaussSeidel(model, new LowerBoundStart(model), meter);
    }
    if (exact != null) {
      sweeps.load(exact.values());
      exact = null;
    }
    return sweeps;
  }
}

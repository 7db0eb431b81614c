package gridsweep.solver.exact.iteration;

import gridsweep.solver.Model;
import java.util.Arrays;

/**
 * In-place (Gauss-Seidel) value iteration that works only where values are still changing.
 *
 * <p>Values start low, and states go in order of distance from the rewards, in blocks. A block is
 * skipped until a block that it reads has changed by more than the threshold. A sweep covers only a
 * window that begins at the first active block, since work further out would have to be done again.
 */
public final class OrderedGaussSeidel implements GaussSeidel {
  /** Doubles end at about 1e-308. In a relative sweep, a value below this size becomes 0. */
  public static final double SMALLEST = 1e-300;

  private static final int BLOCK = 1 << StateOrder.BLOCK_BITS;
  private static final int WINDOW = 25;

  /** So many visits of a block keep the actions that the visit before them chose. */
  private static final int EVALUATIONS = 2;

  private static final int ROW_EVALUATIONS = 4;

  private static final long PROBING_SWEEPS = 8;
  private static final long PROBING_WINDOWS = 60;

  private final WorkMeter meter;
  private final StateOrder order;
  private final RankedValues table;
  private final boolean[] active;
  private final double[] pendingChange;
  private final double lookupsPerBackup;
  private final int evaluations;
  private final int[] evaluationsLeft;
  private boolean relative;
  private int window;
  private int head;
  private int furthestHead;
  private long redone;
  private double lastThreshold = Double.POSITIVE_INFINITY;

  public OrderedGaussSeidel(Model model, WorkMeter meter) {
    this(model, new LowerBoundStart(model), meter);
  }

  OrderedGaussSeidel(Model model, LowerBoundStart start, WorkMeter meter) {
    this(model, new StateOrder(model, start), meter);
    for (int i = 0; i < order.size(); i++) {
      table.set(i, start.value());
    }
  }

  private OrderedGaussSeidel(Model model, StateOrder order, WorkMeter meter) {
    this.meter = meter;
    this.order = order;
    boolean rows = !Stencils.suit(model) && ShapeRows.fit(model);
    table = rows ? new RankedRows(model, order) : new Stencils(model, order);
    int count = order.size();
    active = new boolean[order.blocks()];
    evaluationsLeft = new int[active.length];
    evaluations =
        model.pairs() == model.nonTerminalStates() ? 0 : rows ? ROW_EVALUATIONS : EVALUATIONS;
    pendingChange = new double[active.length];
    window = (int) (WINDOW * Math.sqrt(count) / BLOCK) + 1;
    lookupsPerBackup = (double) model.totalOutcomes() / Math.max(1, count);
  }

  /** Returns sweeps in the same order, of a model with these moves but fewer states that act. */
  OrderedGaussSeidel of(Model other) {
    return new OrderedGaussSeidel(other, order, meter);
  }

  /** From now on, measures each change as a share of the value. */
  void measureRelatively() {
    relative = true;
  }

  /**
   * Sweeps for as long as a front needs to get going, and tells whether it has. Under a policy that
   * wanders, values spread by diffusion instead, and all states would need more than so many
   * sweeps.
   */
  boolean advancesAsFront(double threshold, long sweeps) {
    long probe = Math.max(PROBING_SWEEPS * order.size(), PROBING_WINDOWS * window * BLOCK);
    return run(threshold, probe) || (double) head * BLOCK * sweeps > (double) probe;
  }

  @Override
  public boolean run(double threshold, long budget) {
    if (threshold < lastThreshold) {
      activateAll();
    }
    lastThreshold = threshold;
    for (long spent = 0; spent < budget; ) {
      while (head < active.length && !active[head]) {
        head++;
      }
      if (head == active.length) {
        return true;
      }
      long backups = sweep(head, Math.min(active.length, head + window), threshold);
      meter.add(backups, (long) (backups * lookupsPerBackup));
      spent += backups;
      if (redone > 2L * active.length) {
        widen();
      }
    }
    widen();
    return false;
  }

  @Override
  public void sweepAll(int times) {
    int count = order.size();
    for (int i = 0; i < times; i++) {
      table.backUp(0, count, true, false);
      meter.add(count, (long) (count * lookupsPerBackup));
    }
    activateAll();
  }

  @Override
  public double[] values() {
    return table.values();
  }

  @Override
  public void load(double[] values) {
    for (int i = 0; i < order.size(); i++) {
      table.set(i, values[order.state[i]]);
    }
    activateAll();
  }

  /** When values spread against the order, a narrow window only does the same work again. */
  private void widen() {
    window = Math.min(active.length, 4 * window);
    redone = 0;
  }

  private void activateAll() {
    furthestHead = 0;
    Arrays.fill(active, true);
    Arrays.fill(evaluationsLeft, 0);
    head = 0;
  }

  private long sweep(int from, int to, double threshold) {
    furthestHead = Math.max(furthestHead, from);
    long backups = 0;
    for (int block = from; block < to; block++) {
      if (active[block]) {
        redone += block < furthestHead ? 1 : 0;
        backups += visit(block, threshold);
      }
    }
    return backups;
  }

  private int visit(int block, double threshold) {
    int from = block * BLOCK;
    int to = Math.min(from + BLOCK, order.size());
    boolean greedy = evaluationsLeft[block] == 0;
    double change = table.backUp(from, to, greedy, relative);
    // A block rests only after a greedy visit, so that is next when its changes become small.
    active[block] = !greedy;
    int left = greedy ? evaluations : evaluationsLeft[block] - 1;
    evaluationsLeft[block] = change > 3 * threshold ? left : 0;
    pendingChange[block] += change;
    if (pendingChange[block] > threshold) {
      pendingChange[block] = 0;
      for (int i = order.firstReader[block]; i < order.firstReader[block + 1]; i++) {
        active[order.reader(i)] = true;
        head = Math.min(head, order.reader(i));
      }
    }
    return to - from;
  }
}

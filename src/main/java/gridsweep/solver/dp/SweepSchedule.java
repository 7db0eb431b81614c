package gridsweep.solver.dp;

import gridsweep.solver.Model;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Says which state a {@link Sweeper} backs up next. */
final class SweepSchedule {
  private static final int NOISY_BITS = 22;

  private final Plan plan;
  private final int[] acting;
  private final @Nullable Predecessors predecessors;
  private int[] sequence;
  private @Nullable StateQueue queue;
  private long queueOperations;

  SweepSchedule(Model model, Plan plan) {
    this.plan = plan;
    acting = new int[model.nonTerminalStates()];
    int count = 0;
    for (int s = 0; s < model.states(); s++) {
      if (!model.terminal(s)) {
        acting[plan.order() == Order.REVERSE ? acting.length - 1 - count : count] = s;
        count++;
      }
    }
    sequence = acting;
    predecessors = plan.order() == Order.PRIORITIZED ? new Predecessors(model) : null;
  }

  SweepSchedule(SweepSchedule other) {
    plan = other.plan;
    acting = other.acting;
    predecessors = other.predecessors;
    sequence = other.sequence;
    queue = other.queue == null ? null : new StateQueue(other.queue);
    queueOperations = other.queueOperations;
  }

  void beginSweep(long number) {
    if (plan.order() == Order.RANDOM) {
      SplittableRandom random = new SplittableRandom(plan.seed() * 0x2545F4914F6CDD1DL + number);
      sequence = new int[acting.length];
      for (int i = 0; i < acting.length; i++) {
        int j = random.nextInt(i + 1);
        sequence[i] = sequence[j];
        sequence[j] = acting[i];
      }
    }
  }

  /** In prioritized order, queues every state by its error. */
  void prioritize(IntToDoubleFunction error) {
    if (predecessors != null) {
      StateQueue fresh = new StateQueue(predecessors.first.length - 1);
      for (int s : acting) {
        requeue(fresh, s, error);
      }
      queue = fresh;
    }
  }

  /** Drops the queue, for sweeps that must visit every state. */
  void visitAll() {
    queue = null;
  }

  /** Returns the state to back up after this many steps of a sweep, or -1 if the sweep is over. */
  int next(int steps) {
    if (steps == acting.length) {
      return -1;
    }
    return queue == null ? sequence[steps] : queue.peek();
  }

  /** Tells whether the queue shows that every error is zero. */
  boolean drained() {
    return queue != null && queue.peek() < 0;
  }

  void written(int state, IntToDoubleFunction error) {
    if (queue != null && predecessors != null) {
      requeue(queue, state, error);
      for (int i = predecessors.first[state]; i < predecessors.first[state + 1]; i++) {
        if (predecessors.state[i] != state) {
          requeue(queue, predecessors.state[i], error);
        }
      }
    }
  }

  int[] queue(int count) {
    return queue == null ? new int[0] : queue.first(count);
  }

  long queueOperations() {
    return queueOperations;
  }

  private void requeue(StateQueue states, int state, IntToDoubleFunction error) {
    double size = rounded(error.applyAsDouble(state));
    if (size > 0 ? states.put(state, size) : states.remove(state)) {
      queueOperations++;
    }
  }

  /** Keeps about nine digits, so that rounding does not decide between equal errors. */
  static double rounded(double error) {
    long half = 1L << (NOISY_BITS - 1);
    long bits = (Double.doubleToRawLongBits(error) + half) >> NOISY_BITS << NOISY_BITS;
    return bits == 0 ? error : Double.longBitsToDouble(bits);
  }
}

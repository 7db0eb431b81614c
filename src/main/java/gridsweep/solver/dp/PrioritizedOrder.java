package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.exact.graph.Predecessors;
import org.jspecify.annotations.Nullable;

/**
 * Prioritized sweeping (Sutton &amp; Barto §8.4): the state with the largest Bellman error goes
 * next. A backup can change only the errors of that state and its predecessors, so only those are
 * computed again.
 */
final class PrioritizedOrder extends SweepOrder {
  private final Predecessors predecessors;

  /** Null during a sweep that visits every state. */
  private @Nullable StateQueue queue;

  private long operations;

  PrioritizedOrder(int[] states, Model model) {
    super(states);
    predecessors = new Predecessors(model);
  }

  private PrioritizedOrder(PrioritizedOrder other) {
    super(other.states);
    predecessors = other.predecessors;
    queue = other.queue == null ? null : new StateQueue(other.queue);
    operations = other.operations;
  }

  @Override
  void beginPhase(Sweeper sweeper) {
    queue = sweeper.visitsAll() ? null : new StateQueue(sweeper.model.states());
    for (int state : states) {
      requeue(state, sweeper);
    }
  }

  @Override
  boolean isFixed() {
    return queue == null;
  }

  @Override
  int next(int done) {
    return queue == null || done == states.length ? super.next(done) : queue.peek();
  }

  @Override
  void updated(int state, Sweeper sweeper) {
    requeue(state, sweeper);
    for (int i = predecessors.first[state]; i < predecessors.first[state + 1]; i++) {
      if (predecessors.state[i] != state) {
        requeue(predecessors.state[i], sweeper);
      }
    }
  }

  private void requeue(int state, Sweeper sweeper) {
    if (queue != null && queue.put(state, sweeper.priority(state))) {
      operations++;
    }
  }

  @Override
  boolean isEmpty() {
    return queue != null && queue.peek() < 0;
  }

  @Override
  int[] queue(int count) {
    return queue == null ? new int[0] : queue.first(count);
  }

  @Override
  long queueOperations() {
    return operations;
  }

  @Override
  SweepOrder copy() {
    return new PrioritizedOrder(this);
  }

  @Override
  long bytes() {
    return 16L * predecessors.first.length;
  }
}

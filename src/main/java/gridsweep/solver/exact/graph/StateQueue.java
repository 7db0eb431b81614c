package gridsweep.solver.exact.graph;

import java.util.Arrays;
import java.util.PriorityQueue;

/** A heap of states whose priorities can change: the highest first, then the lowest number. */
public final class StateQueue {
  private final double[] priority;
  private final int[] heap;
  private final int[] place;
  private int size;

  public StateQueue(int states) {
    priority = new double[states];
    heap = new int[states];
    place = new int[states];
    Arrays.fill(place, -1);
  }

  public StateQueue(StateQueue other) {
    priority = other.priority.clone();
    heap = other.heap.clone();
    place = other.place.clone();
    size = other.size;
  }

  /** Returns the first state, or -1. */
  public int peek() {
    return size == 0 ? -1 : heap[0];
  }

  /** Inserts or moves a state, and tells whether that changed anything. */
  public boolean put(int state, double newPriority) {
    if (place[state] >= 0 && priority[state] == newPriority) {
      return false;
    }
    priority[state] = newPriority;
    settle(state, place[state] < 0 ? size++ : place[state]);
    return true;
  }

  /** Removes a state, and tells whether it was there. */
  public boolean remove(int state) {
    int at = place[state];
    if (at < 0) {
      return false;
    }
    place[state] = -1;
    if (at < --size) {
      settle(heap[size], at);
    }
    return true;
  }

  /** Returns the first states in order, at a cost that depends on their number alone. */
  public int[] first(int count) {
    int[] states = new int[Math.max(0, Math.min(count, size))];
    PriorityQueue<Integer> frontier =
        new PriorityQueue<>((a, b) -> a.equals(b) ? 0 : before(heap[a], heap[b]) ? -1 : 1);
    frontier.add(0);
    for (int i = 0; i < states.length; i++) {
      int at = frontier.remove();
      states[i] = heap[at];
      for (int child = 2 * at + 1; child <= 2 * at + 2 && child < size; child++) {
        frontier.add(child);
      }
    }
    return states;
  }

  private void settle(int state, int from) {
    int at = from;
    while (at > 0 && before(state, heap[(at - 1) / 2])) {
      set(at, heap[(at - 1) / 2]);
      at = (at - 1) / 2;
    }
    for (int child = 2 * at + 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && before(heap[child + 1], heap[child])) {
        child++;
      }
      if (!before(heap[child], state)) {
        break;
      }
      set(at, heap[child]);
      at = child;
    }
    set(at, state);
  }

  private void set(int at, int state) {
    heap[at] = state;
    place[state] = at;
  }

  private boolean before(int a, int b) {
    return priority[a] > priority[b] || (priority[a] == priority[b] && a < b);
  }
}

package gridsweep.lab.experiment;

import gridsweep.lab.runtime.UserContext;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Options;
import gridsweep.solver.dp.Solution;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The few true answers most recently asked for, so that each is computed once. */
public final class TrueValuesCache {
  /** Up to this many states, measuring the whole world costs less than a frame. */
  public static final int SMALL_WORLD = 5_000;

  private record CacheEntry(Model model, @Nullable Policy policy, TrueValues truth) {}

  private final UserContext context;
  private final List<CacheEntry> entries = new ArrayList<>();

  public TrueValuesCache(UserContext context) {
    this.context = context;
  }

  Executor background() {
    return context.background();
  }

  public TrueValues optimum(Model model) {
    return of(model, null);
  }

  /** Returns the true values of a policy, or the optimal ones for no policy. */
  @SuppressWarnings("ReferenceEquality") // Comparing contents would cost as much as a sweep.
  public synchronized TrueValues of(Model model, @Nullable Policy policy) {
    CacheEntry found =
        entries.stream()
            .filter(each -> each.model() == model && each.policy() == policy)
            .findFirst()
            .orElseGet(() -> start(model, policy));
    entries.removeIf(each -> each == found);
    entries.add(found);
    while (entries.size() > (model.states() <= SMALL_WORLD ? 8 : 3)) {
      entries.remove(0).truth().cancel();
    }
    return found.truth();
  }

  private CacheEntry start(Model model, @Nullable Policy policy) {
    // Well below the 1e-6 at which a run counts as right.
    Options options =
        model.states() <= SMALL_WORLD
            ? Options.precise(model)
            : Options.DEFAULT.withPrecision(1e-8);
    TrueValues truth =
        new TrueValues(
            context,
            () ->
                policy == null
                    ? solve(model, options)
                    : DynamicProgramming.evaluate(model, policy, options));
    return new CacheEntry(model, policy, truth);
  }

  private static Solution solve(Model model, Options options) {
    Solution optimum = DynamicProgramming.solve(model, options);
    // The first question about an action chooses them all, which must not happen in a frame.
    optimum.action(0);
    return optimum;
  }

  /** Stops the work on other large models, which would take the processor from this one's. */
  @SuppressWarnings("ReferenceEquality") // As in of().
  public synchronized void stopAllBut(Model model) {
    for (Iterator<CacheEntry> all = entries.iterator(); all.hasNext(); ) {
      CacheEntry each = all.next();
      if (each.model() != model && !Experiment.isQuick(each.model()) && each.truth().pending()) {
        each.truth().cancel();
        all.remove();
      }
    }
  }

  /** Stops whatever is still being computed, and forgets the rest. */
  public synchronized void clear() {
    entries.forEach(each -> each.truth().cancel());
    entries.clear();
  }

  public synchronized Stream<Model> models() {
    return List.copyOf(entries).stream().map(CacheEntry::model);
  }

  /** Estimates the memory that the values and the policies take, without the models. */
  public long bytes() {
    return models().mapToLong(model -> 16L * model.states() + 8L * model.pairs()).sum();
  }
}

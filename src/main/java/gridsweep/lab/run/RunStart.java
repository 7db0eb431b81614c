package gridsweep.lab.run;

import gridsweep.solver.Policy;
import gridsweep.world.World;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a run begins with. */
public final class RunStart {
  private final World world;
  private final RunSettings settings;
  private final Policy policy;
  private final double @Nullable [] values;
  private final InitialValues initial;
  private final @Nullable Run previous;
  private boolean inspected = true;

  public RunStart(
      World world,
      RunSettings settings,
      Policy policy,
      double @Nullable [] values,
      InitialValues initial,
      @Nullable Run previous) {
    this.world = world;
    this.settings = settings;
    this.policy = policy;
    this.values = values;
    this.initial = initial;
    this.previous = previous;
  }

  /** Returns a start from the values that the user set, and from nothing elsewhere. */
  public static RunStart fresh(
      World world, RunSettings settings, Policy policy, InitialValues initial) {
    double[] values =
        initial.isEmpty()
            ? null
            : IntStream.range(0, world.model().states()).mapToDouble(initial::get).toArray();
    return new RunStart(world, settings, policy, values, initial, null);
  }

  /** Marks a run that no inspector will show, so that it keeps nothing for one. */
  public RunStart uninspected() {
    inspected = false;
    return this;
  }

  public boolean inspected() {
    return inspected;
  }

  public World world() {
    return world;
  }

  public RunSettings settings() {
    return settings;
  }

  /** Returns the policy that the settings name. */
  public Policy policy() {
    return policy;
  }

  /** Returns the values to go on from, or null at a fresh start. */
  public double @Nullable [] values() {
    return values;
  }

  /** Returns the values that the user set, which even a method with no model may start from. */
  public InitialValues initial() {
    return initial;
  }

  /** Returns the run that this one replaces, if its states, actions and policy still apply. */
  public @Nullable Run previous() {
    return previous;
  }
}

package gridsweep;

import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.time.Duration;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import net.jqwik.engine.execution.lifecycle.CurrentTestDescriptor;
import org.junit.platform.engine.TestDescriptor;

/** Gives every jqwik property the time limit that junit-platform.properties gives other tests. */
public final class PropertyTimeout implements AroundPropertyHook {
  private static final Duration LIMIT = Duration.ofMinutes(3);

  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) {
    // jqwik finds the current test through a thread-local, which the new thread needs too.
    TestDescriptor test = CurrentTestDescriptor.get();
    return assertTimeoutPreemptively(
        LIMIT, () -> CurrentTestDescriptor.runWithDescriptor(test, property::execute));
  }

  @Override
  public PropagationMode propagateTo() {
    return PropagationMode.ALL_DESCENDANTS;
  }

  /** Runs outside all of jqwik's own hooks, so that they share the property's thread. */
  @Override
  public int aroundPropertyProximity() {
    return Integer.MIN_VALUE;
  }
}

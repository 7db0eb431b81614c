package gridsweep.solver.mc;

import gridsweep.lab.methods.Methods;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.converter.TypedArgumentConverter;

/** The sound and the faulty estimators, and their names as arguments of a test. */
public final class AllEstimators extends TypedArgumentConverter<String, Estimator> {
  static final List<Estimator> ALL =
      Stream.concat(
              Methods.estimators().stream(),
              Stream.of(Estimator.FAULTY_LAST_VISIT, Estimator.FAULTY_LIMIT_AS_END))
          .toList();

  AllEstimators() {
    super(String.class, Estimator.class);
  }

  @Override
  protected Estimator convert(String label) {
    return ALL.stream().filter(each -> each.label().equals(label)).findAny().orElseThrow();
  }
}

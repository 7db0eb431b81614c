package gridsweep.check.diagnosis;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Mistakes that together give the learner's answer.
 *
 * @param exact whether they give it to the last digit, and not only up to sampling noise
 */
public record Diagnosis(List<Mistake> mistakes, boolean exact) {
  static final Diagnosis NO_MISTAKE = new Diagnosis(List.of(), true);

  public static Diagnosis of(Mistake mistake) {
    return NO_MISTAKE.and(mistake);
  }

  public List<Mistake.Kind> kinds() {
    return mistakes.stream().map(Mistake::kind).toList();
  }

  /** Tells whether the method was sound, and only stopped too soon. */
  public boolean isEarlyStop() {
    return kinds().equals(List.of(Mistake.Kind.STOPPED_EARLY));
  }

  Diagnosis and(Mistake another) {
    return new Diagnosis(Stream.concat(mistakes.stream(), Stream.of(another)).toList(), exact);
  }

  public String description() {
    return mistakes.stream().map(Mistake::description).collect(Collectors.joining("; and "));
  }

  /** Describes explanations that the numbers cannot tell apart; "" if there are none. */
  public static String either(List<Diagnosis> diagnoses) {
    return diagnoses.stream().map(Diagnosis::description).collect(Collectors.joining("; or "));
  }
}

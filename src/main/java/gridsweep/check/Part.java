package gridsweep.check;

/** The grading of one answer, as values or as a policy. */
interface Part {
  Answer answer();

  Content content();

  /** Returns the grades, which are quick to find. */
  Verdict grade();

  /** Returns the grades with the search for a mistake, which can take seconds. */
  Verdict diagnose();

  /** Returns a phrase such as "the q values at line 3". */
  default String description() {
    String place = answer().place();
    return (content() == Content.POLICY
            ? "the actions"
            : answer().isPerAction() ? "the q values" : "the values")
        + (place.startsWith("line") ? " at " : " in ")
        + place;
  }
}

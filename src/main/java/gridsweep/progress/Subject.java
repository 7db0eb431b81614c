package gridsweep.progress;

/** What a tally is about. The kinds are stored in databases, so they never change. */
record Subject(String kind, String id) {
  static final String LESSON = "lesson";
  static final String CHALLENGE = "challenge";

  static Subject lesson(String id) {
    return new Subject(LESSON, id);
  }

  static Subject challenge(String code) {
    return new Subject(CHALLENGE, code);
  }

  static Subject mode(String mode, int difficulty) {
    return new Subject("mode", mode + "/" + difficulty);
  }
}

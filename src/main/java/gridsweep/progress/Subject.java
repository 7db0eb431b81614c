package gridsweep.progress;

import java.time.LocalDate;

/** What a result is about. The kinds are stored in databases, so they never change. */
public record Subject(String kind, String id) {
  static final String LESSON = "lesson";
  static final String CHALLENGE = "challenge";

  public static Subject lesson(String id) {
    return new Subject(LESSON, id);
  }

  public static Subject challenge(String code) {
    return new Subject(CHALLENGE, code);
  }

  /** Returns the subject of all challenges of one mode and level. */
  public static Subject mode(String mode, int level) {
    return new Subject("mode", mode + "/" + level);
  }

  /** Returns the subject of a daily challenge that is played on its own day. */
  public static Subject day(LocalDate date) {
    return new Subject("day", date.toString());
  }

  /** Returns the subject of a lesson as it is played for an assignment. */
  public static Subject assigned(String assignment, String lesson) {
    return new Subject("assigned", assignment + "/" + lesson);
  }

  public boolean isChallenge() {
    return kind.equals(CHALLENGE);
  }
}

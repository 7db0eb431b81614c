package gridsweep.app.home;

import gridsweep.app.lesson.Stars;
import gridsweep.lesson.Score;
import gridsweep.lesson.challenge.Challenge;
import gridsweep.progress.PlayerProgress;
import gridsweep.progress.PlayerResult;
import gridsweep.progress.Subject;
import java.time.LocalDate;

/** One player's standing at a day's challenge. */
record Daily(LocalDate date, PlayerProgress progress) {
  Challenge challenge() {
    return Challenge.daily(date);
  }

  boolean won() {
    return progress.result(Subject.day(date)).finished();
  }

  /** Only a win on the day itself is recorded, so an old code cannot mend a streak. */
  void record(Score score) {
    progress.add(Subject.day(date), PlayerResult.winning(score.stars(), score.points()));
  }

  /** Returns the days won in a row. A streak lasts until a whole day has been missed. */
  int streak() {
    int days = 0;
    for (LocalDate day = won() ? date : date.minusDays(1);
        new Daily(day, progress).won();
        day = day.minusDays(1)) {
      days++;
    }
    return days;
  }

  /** Returns a line for a friend, which gives nothing away; "" before the win. */
  String result() {
    Challenge challenge = challenge();
    String stars = Stars.of(progress.result(challenge.subject()).stars()).text();
    return won()
        ? String.join(
            " ",
            "gridsweep",
            date.toString(),
            challenge.mode().title(),
            stars,
            "streak " + streak(),
            "· " + challenge.code())
        : "";
  }
}

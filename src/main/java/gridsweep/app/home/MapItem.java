package gridsweep.app.home;

import gridsweep.lesson.Lesson;
import gridsweep.lesson.challenge.Challenge;
import gridsweep.lesson.challenge.ChallengeMode;
import gridsweep.progress.Subject;
import gridsweep.world.World;
import java.time.LocalDate;
import java.util.function.Supplier;

/**
 * One place on a map: a lesson, the daily challenge, or a level of challenges.
 *
 * @param label its name on the map, in a few characters
 * @param name what may follow the label on a wide map
 * @param fixed whether it is the same for all players. It then has a leaderboard, and its picture
 *     is hidden until it is won.
 * @param picture gives a world to show beside the words
 */
record MapItem(
    Subject subject,
    String label,
    String name,
    String title,
    String about,
    boolean fixed,
    Supplier<World> picture,
    Runnable play) {
  static MapItem lesson(GameNavigator game, LessonList.NumberedLesson entry) {
    Lesson lesson = entry.lesson();
    return new MapItem(
        lesson.subject(),
        entry.number(),
        lesson.title(),
        entry.title(),
        lesson.idea(),
        true,
        lesson::picture,
        () -> game.play(entry));
  }

  static MapItem daily(GameNavigator game) {
    LocalDate date = game.today().date();
    Challenge daily = Challenge.daily(date);
    String day = date.getDayOfWeek().name().substring(0, 3);
    String about =
        daily.mode().about() + " Everyone gets this world today. Its code is " + daily.code() + ".";
    return new MapItem(
        daily.subject(),
        day,
        "",
        date + ": " + daily.title(),
        about,
        true,
        () -> daily.lesson().picture(),
        () -> game.play(daily));
  }

  static MapItem level(GameNavigator game, ChallengeMode mode, int level) {
    Challenge sample = new Challenge(mode, level, 0);
    return new MapItem(
        Subject.mode(mode.label(), level),
        String.valueOf(level),
        "",
        sample.title(),
        mode.about() + " The world is new each time.",
        false,
        () -> sample.lesson().picture(),
        () -> game.play(game.fresh(mode, level)));
  }
}

package gridsweep.app.home;

import gridsweep.course.Syllabus;
import gridsweep.progress.PlayerProgress;
import java.time.Clock;
import java.util.function.Supplier;

/**
 * What one player's game is made of.
 *
 * @param lessons is called once, on another thread, and only if the game is opened
 * @param clock decides the daily challenge
 * @param inClass whether others share the store, so that there are leaderboards
 * @param syllabus gives the assignments as they are now
 */
public record GameSettings(
    Supplier<LessonList> lessons,
    PlayerProgress progress,
    Clock clock,
    boolean inClass,
    Supplier<Syllabus> syllabus) {
  /** A game with no assignments. */
  public GameSettings(
      Supplier<LessonList> lessons, PlayerProgress progress, Clock clock, boolean inClass) {
    this(lessons, progress, clock, inClass, Syllabus::none);
  }
}

package gridsweep.app.lesson;

import gridsweep.lesson.Score;
import java.util.function.Consumer;

/**
 * Where a lesson stands, and what comes after it.
 *
 * @param place comes before the lesson's title, such as "Lesson 7"; may be ""
 * @param title names what follows on the result card, as in "Next: …"; "" if there is nothing
 * @param finished is told of a win at once, before the player goes on
 * @param open runs when the player goes on or skips, after the lesson's screen has closed
 */
public record LessonContext(String place, String title, Consumer<Score> finished, Runnable open) {}

package gridsweep.app.lesson;

import gridsweep.lesson.Score;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Where a lesson stands, and what comes after it.
 *
 * @param place comes before the lesson's title, such as "Lesson 7"; may be ""
 * @param title names what follows on the result card, as in "Next: …"; "" if there is nothing
 * @param finished is told of a win at once, before the player goes on
 * @param open runs when the player goes on or skips, after the lesson's screen has closed
 * @param result gives a line for the result card that the player can send to a friend, or ""
 */
public record LessonContext(
    String place, String title, Consumer<Score> finished, Runnable open, Supplier<String> result) {}

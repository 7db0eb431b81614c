/** Lessons as data, and the engine that plays and scores them with no screen. */
@NullMarked
package gridsweep.lesson;

import org.jspecify.annotations.NullMarked;

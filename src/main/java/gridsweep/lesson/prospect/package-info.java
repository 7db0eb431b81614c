/**
 * One class for each mechanic. To add one, extend {@code Task} and add a row to {@link Mechanic}.
 */
@NullMarked
package gridsweep.lesson.prospect;

import org.jspecify.annotations.NullMarked;

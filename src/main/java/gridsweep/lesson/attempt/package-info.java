/** One attempt at a stage: its lab, the functions that measure it, and how it is judged. */
@NullMarked
package gridsweep.lesson.attempt;

import org.jspecify.annotations.NullMarked;

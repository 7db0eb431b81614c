/** What the generators of puzzles share. */
@NullMarked
package gridsweep.lesson.generation;

import org.jspecify.annotations.NullMarked;

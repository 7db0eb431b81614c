/** Endless generated puzzles, each written as a lesson of one stage and named by a short code. */
@NullMarked
package gridsweep.lesson.challenge;

import org.jspecify.annotations.NullMarked;

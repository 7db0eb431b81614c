/** The small language in which a lesson states its goals, answers and numbers. */
@NullMarked
package gridsweep.lesson.formula;

import org.jspecify.annotations.NullMarked;

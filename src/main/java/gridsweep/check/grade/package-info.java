/** Compares one table of values, q values or actions with the true ones. */
@NullMarked
package gridsweep.check.grade;

import org.jspecify.annotations.NullMarked;

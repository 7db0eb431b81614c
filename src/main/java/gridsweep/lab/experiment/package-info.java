/** A method at work on a world, and its distance from the true values. */
@NullMarked
package gridsweep.lab.experiment;

import org.jspecify.annotations.NullMarked;

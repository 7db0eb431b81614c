/** Whole families of optimal and improving policies, computed at once to be compared. */
@NullMarked
package gridsweep.lab.survey;

import org.jspecify.annotations.NullMarked;

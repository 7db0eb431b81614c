/** Lure: place rewards so that an optimal agent does what is wanted. */
@NullMarked
package gridsweep.lesson.lure;

import org.jspecify.annotations.NullMarked;

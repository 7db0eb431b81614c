/** The catalogue of methods, and how the lab runs and explains each one. */
@NullMarked
package gridsweep.lab.methods;

import org.jspecify.annotations.NullMarked;

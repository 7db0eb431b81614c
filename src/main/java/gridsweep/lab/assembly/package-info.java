/** Puts a lab together from every feature's methods and commands. */
@NullMarked
package gridsweep.lab.assembly;

import org.jspecify.annotations.NullMarked;

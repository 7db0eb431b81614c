/** Finds the tables in what a program printed, whatever else it printed between them. */
@NullMarked
package gridsweep.table.printed;

import org.jspecify.annotations.NullMarked;

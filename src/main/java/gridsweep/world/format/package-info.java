/** Reads and writes models and policies as CSV and JSON tables. */
@NullMarked
package gridsweep.world.format;

import org.jspecify.annotations.NullMarked;

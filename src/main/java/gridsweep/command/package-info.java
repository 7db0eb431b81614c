/** The command table: parsing, completion and help. */
@NullMarked
package gridsweep.command;

import org.jspecify.annotations.NullMarked;

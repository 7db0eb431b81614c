/** One class for each subcommand, and the parser that chooses among them. */
@NullMarked
package gridsweep.cli.commands;

import org.jspecify.annotations.NullMarked;

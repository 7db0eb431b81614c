/** The program's entry point, its subcommands, and the wiring of everything below them. */
@NullMarked
package gridsweep.cli;

import org.jspecify.annotations.NullMarked;

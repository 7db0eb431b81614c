/** The options that several subcommands share. */
@NullMarked
package gridsweep.cli.options;

import org.jspecify.annotations.NullMarked;

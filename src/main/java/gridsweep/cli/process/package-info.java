/** The process that a command runs in: its streams, variables, folders and exit status. */
@NullMarked
package gridsweep.cli.process;

import org.jspecify.annotations.NullMarked;

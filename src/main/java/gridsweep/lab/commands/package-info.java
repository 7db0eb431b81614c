/** The commands that every lab has. */
@NullMarked
package gridsweep.lab.commands;

import org.jspecify.annotations.NullMarked;

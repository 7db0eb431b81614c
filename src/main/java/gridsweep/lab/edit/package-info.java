/** The editor, and what changing a world does to its policy. */
@NullMarked
package gridsweep.lab.edit;

import org.jspecify.annotations.NullMarked;

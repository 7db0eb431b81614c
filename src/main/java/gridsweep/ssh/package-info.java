/** The SSH server for a class. {@code ClassServer} puts the sub-packages together. */
@NullMarked
package gridsweep.ssh;

import org.jspecify.annotations.NullMarked;

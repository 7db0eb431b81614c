/** SSH connections and channels: their limits, their flow control and their log. */
@NullMarked
package gridsweep.ssh.connection;

import org.jspecify.annotations.NullMarked;

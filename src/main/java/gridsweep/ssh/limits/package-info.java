/** Each player's share of the server's processors and memory. */
@NullMarked
package gridsweep.ssh.limits;

import org.jspecify.annotations.NullMarked;

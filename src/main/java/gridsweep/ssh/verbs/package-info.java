/** The few commands that a player can give to ssh, such as submit and get. */
@NullMarked
package gridsweep.ssh.verbs;

import org.jspecify.annotations.NullMarked;

/** The players' open windows, from start to close. */
@NullMarked
package gridsweep.ssh.session;

import org.jspecify.annotations.NullMarked;

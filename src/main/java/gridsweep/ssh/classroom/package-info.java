/** What a class keeps on disk, and the instructor's settings. */
@NullMarked
package gridsweep.ssh.classroom;

import org.jspecify.annotations.NullMarked;

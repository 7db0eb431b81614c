/** A classroom over SSH: who gets in, what they may touch, and a fair share for each. */
@NullMarked
package gridsweep.ssh;

import org.jspecify.annotations.NullMarked;

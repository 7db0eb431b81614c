/** Playing by hand, and the methods that learn from episodes. */
@NullMarked
package gridsweep.lab.play;

import org.jspecify.annotations.NullMarked;

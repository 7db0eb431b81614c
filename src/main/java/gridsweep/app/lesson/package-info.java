/** A lesson on screen: the lab's board, a panel beside it, and the keys of its task. */
@NullMarked
package gridsweep.app.lesson;

import org.jspecify.annotations.NullMarked;

/** What has been done in a lab: the timeline for undo, and the journal of commands. */
@NullMarked
package gridsweep.lab.history;

import org.jspecify.annotations.NullMarked;

/** Unsaved edits, kept on disk as they are made so that they can be restored later. */
@NullMarked
package gridsweep.feature.drafts;

import org.jspecify.annotations.NullMarked;

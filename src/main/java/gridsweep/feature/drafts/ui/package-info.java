/** The screen that offers drafts. */
@NullMarked
package gridsweep.feature.drafts.ui;

import org.jspecify.annotations.NullMarked;

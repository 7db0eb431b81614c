/** The stages of editing. */
@NullMarked
package gridsweep.app.edit;

import org.jspecify.annotations.NullMarked;

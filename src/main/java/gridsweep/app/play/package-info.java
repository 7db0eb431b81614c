/** The stages of playing. */
@NullMarked
package gridsweep.app.play;

import org.jspecify.annotations.NullMarked;

/** The stages of racing. */
@NullMarked
package gridsweep.app.race;

import org.jspecify.annotations.NullMarked;

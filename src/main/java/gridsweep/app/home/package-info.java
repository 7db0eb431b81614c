/** The home screen, the campaign's map, and the challenges. */
@NullMarked
package gridsweep.app.home;

import org.jspecify.annotations.NullMarked;

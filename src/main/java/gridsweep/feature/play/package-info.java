/** Playing episodes by hand or by autopilot, with Monte Carlo estimates and a review. */
@NullMarked
package gridsweep.feature.play;

import org.jspecify.annotations.NullMarked;

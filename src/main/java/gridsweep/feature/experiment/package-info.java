/** Experiments: worlds, methods and settings, each run on many seeds and averaged. */
@NullMarked
package gridsweep.feature.experiment;

import org.jspecify.annotations.NullMarked;

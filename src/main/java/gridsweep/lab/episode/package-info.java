/** An episode's moves and returns, described for the reader. Runs and play share it. */
@NullMarked
package gridsweep.lab.episode;

import org.jspecify.annotations.NullMarked;

/** The methods that the lab can run, each able to explain its next step. */
@NullMarked
package gridsweep.lab.run;

import org.jspecify.annotations.NullMarked;

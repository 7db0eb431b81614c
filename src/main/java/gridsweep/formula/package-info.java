/** The small language of the formulas in lessons and model files. */
@NullMarked
package gridsweep.formula;

import org.jspecify.annotations.NullMarked;

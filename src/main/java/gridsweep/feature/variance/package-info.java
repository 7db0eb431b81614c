/** The variance lab, which shows how an estimate's error falls with the episodes. */
@NullMarked
package gridsweep.feature.variance;

import org.jspecify.annotations.NullMarked;

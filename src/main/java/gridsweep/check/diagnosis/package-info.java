/** Makes the usual mistakes on purpose, to find one that gives a learner's answer. */
@NullMarked
package gridsweep.check.diagnosis;

import org.jspecify.annotations.NullMarked;

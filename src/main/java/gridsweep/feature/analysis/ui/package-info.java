/** The screens that compare whole policies. */
@NullMarked
package gridsweep.feature.analysis.ui;

import org.jspecify.annotations.NullMarked;

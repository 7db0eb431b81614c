/** Widgets and themes, drawn from read-only state. */
@NullMarked
package gridsweep.view;

import org.jspecify.annotations.NullMarked;

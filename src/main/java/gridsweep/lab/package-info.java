/** An experiment with its timeline and measures, driven by commands and free of any screen. */
@NullMarked
package gridsweep.lab;

import org.jspecify.annotations.NullMarked;

/** The planning methods that go beyond sweeping a table of state values. */
@NullMarked
package gridsweep.lab.further;

import org.jspecify.annotations.NullMarked;

/** The lab's screen, and the page that each activity is shown on. */
@NullMarked
package gridsweep.app.lab;

import org.jspecify.annotations.NullMarked;

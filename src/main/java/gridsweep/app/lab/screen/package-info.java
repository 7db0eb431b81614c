/** The screen of the lab, which shows the page of the run or of the feature under way. */
@NullMarked
package gridsweep.app.lab.screen;

import org.jspecify.annotations.NullMarked;

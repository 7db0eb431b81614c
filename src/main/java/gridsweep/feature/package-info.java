/** The lab's features, one folder each, with the feature's screen in its {@code ui} folder. */
@NullMarked
package gridsweep.feature;

import org.jspecify.annotations.NullMarked;

/** Words that every layer needs. */
@NullMarked
package gridsweep.text;

import org.jspecify.annotations.NullMarked;

/** The lab's screen, which puts the stages of all features together. */
@NullMarked
package gridsweep.app.bench;

import org.jspecify.annotations.NullMarked;

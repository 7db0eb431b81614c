/** Results as text, JSON and CSV. */
@NullMarked
package gridsweep.cli.output;

import org.jspecify.annotations.NullMarked;

/** Users' files: where they are, how large they may be, and the error for a bad one. */
@NullMarked
package gridsweep.io;

import org.jspecify.annotations.NullMarked;

/** The whole app and the REPL, made of the screens and commands of the other packages. */
@NullMarked
package gridsweep.app.assembly;

import org.jspecify.annotations.NullMarked;

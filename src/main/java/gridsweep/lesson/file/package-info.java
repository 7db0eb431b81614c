/** The parts of a lesson file. Each knows its line, so that a fault in it can name that. */
@NullMarked
package gridsweep.lesson.file;

import org.jspecify.annotations.NullMarked;

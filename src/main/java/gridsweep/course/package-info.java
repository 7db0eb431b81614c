/** What an instructor sets: the roster, and assignments with the checks of their files. */
@NullMarked
package gridsweep.course;

import org.jspecify.annotations.NullMarked;

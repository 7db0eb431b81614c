/** Prospect: scouts sample the mines of some routes, until one route is proved best. */
@NullMarked
package gridsweep.lesson.prospect;

import org.jspecify.annotations.NullMarked;

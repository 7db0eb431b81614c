/** Detour: a few backups a turn keep a greedy agent on its way while the world changes. */
@NullMarked
package gridsweep.lesson.detour;

import org.jspecify.annotations.NullMarked;

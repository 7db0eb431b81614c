/** Tables and numbers as people write them, for worlds, policies, lessons and homework. */
@NullMarked
package gridsweep.table;

import org.jspecify.annotations.NullMarked;

/** Values and policies as people write and print them, laid out on a world's states. */
@NullMarked
package gridsweep.world.answer;

import org.jspecify.annotations.NullMarked;

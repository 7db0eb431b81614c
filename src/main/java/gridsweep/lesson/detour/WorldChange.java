package gridsweep.lesson.detour;

import gridsweep.world.World;

/**
 * A change of the world, which comes before the backups of its turn. Turns count from 1.
 *
 * @param world the world from then on
 * @param say what happens, such as "the bridge falls"
 */
public record WorldChange(int turn, World world, String say) {}

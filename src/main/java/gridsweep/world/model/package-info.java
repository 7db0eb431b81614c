/** Model files: any MDP, with named states and actions, and parameters in formulas. */
@NullMarked
package gridsweep.world.model;

import org.jspecify.annotations.NullMarked;

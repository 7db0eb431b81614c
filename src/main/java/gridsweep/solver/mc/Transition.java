package gridsweep.solver.mc;

/**
 * What one move led to.
 *
 * @param next the next state, or {@link gridsweep.solver.Model#END} if nothing more is earned
 * @param reward what the move paid
 */
public record Transition(int next, double reward) {}

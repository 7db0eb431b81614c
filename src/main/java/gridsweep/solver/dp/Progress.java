package gridsweep.solver.dp;

/**
 * How far a run has come.
 *
 * @param sweeps the sweeps so far, or the backups per non-terminal state
 * @param backups the values written so far
 * @param errorBound the last bound proved, which is infinite until there is one
 */
public record Progress(long sweeps, long backups, double errorBound) {}

package gridsweep.solver.mc;

/** What a {@link Control} is made from. A method's constructor hands it to its base class. */
public record ControlProblem(Simulator simulator, Learner learner, Settings settings) {}

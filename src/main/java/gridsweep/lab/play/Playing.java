package gridsweep.lab.play;

import gridsweep.lab.Feature;

/** Playing by hand, and the methods that learn from episodes. */
public final class Playing implements Feature {}

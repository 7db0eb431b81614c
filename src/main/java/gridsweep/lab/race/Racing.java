package gridsweep.lab.race;

import gridsweep.lab.Feature;

/** The race, and the further methods of planning. */
public final class Racing implements Feature {}

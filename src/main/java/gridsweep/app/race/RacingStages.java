package gridsweep.app.race;

import gridsweep.app.lab.Staging;

/** Which stage shows which activity. */
public final class RacingStages implements Staging {}

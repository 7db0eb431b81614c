package gridsweep.app.play;

import gridsweep.app.lab.Staging;

/** Which stage shows which activity. */
public final class PlayingStages implements Staging {}

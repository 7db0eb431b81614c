package gridsweep.app.edit;

import gridsweep.app.lab.Staging;

/** Which stage shows which activity. */
public final class EditingStages implements Staging {}

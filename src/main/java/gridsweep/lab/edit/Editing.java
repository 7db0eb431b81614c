package gridsweep.lab.edit;

import gridsweep.lab.Feature;

/** The editor, and what changing a world does to its policy. */
public final class Editing implements Feature {}

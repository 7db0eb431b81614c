package gridsweep.lab;

import gridsweep.command.Command;
import java.util.List;

/** A part of the lab that brings its own commands. */
public interface Feature {
  /** Returns its commands, for a lab that is still being built. */
  List<Command> rows(Lab lab);
}

package gridsweep.lab;

import gridsweep.command.Command;
import gridsweep.lab.run.Method;
import java.util.List;

/** A part of the lab that brings its own methods and commands. */
public interface Feature {
  default List<Method> methods() {
    return List.of();
  }

  /** Returns its rows for a lab that is still being built, and has all of these methods. */
  default List<Command> rows(Lab lab, List<Method> methods) {
    return List.of();
  }
}

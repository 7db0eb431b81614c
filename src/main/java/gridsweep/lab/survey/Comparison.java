package gridsweep.lab.survey;

import gridsweep.command.Command;
import gridsweep.lab.Activity;
import java.util.List;

/** The run beside the exact answer. All the lab's commands still work. */
public final class Comparison implements Activity {
  Comparison() {}

  @Override
  public List<Command> commands() {
    return List.of();
  }

  @Override
  public boolean keeps(String command) {
    return true;
  }
}

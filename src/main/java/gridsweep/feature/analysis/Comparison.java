package gridsweep.feature.analysis;

import gridsweep.lab.Activity;

/** The run beside the exact answer. All the lab's commands still work. */
public final class Comparison implements Activity {
  Comparison() {}

  @Override
  public boolean keeps(String command) {
    return true;
  }
}

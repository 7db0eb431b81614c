package gridsweep.cli.output;

import gridsweep.cli.process.Environment;
import java.io.PrintWriter;

/** How a result is written. */
public enum Format {
  TEXT,
  JSON,
  CSV;

  /** Returns the stream for this format: only text may be reduced to ASCII. */
  public PrintWriter writer(Environment environment) {
    return this == TEXT ? environment.out() : environment.data();
  }
}

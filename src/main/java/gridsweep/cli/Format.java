package gridsweep.cli;

/** How a result is written. */
enum Format {
  TEXT,
  JSON,
  CSV
}

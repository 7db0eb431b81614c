package gridsweep.check.trace.rule;

import gridsweep.check.trace.read.TraceLine;
import java.util.Arrays;

/** Aliasing that shows in whole tables: every row is the same, or every line is. */
final class AliasedTables extends UpdateRule {
  private boolean shown;
  private long firstLine;

  AliasedTables(Parts parts) {
    super(parts);
  }

  @Override
  public void test(TraceLine line) {
    double[] table = line.table();
    int width = replay.width();
    firstLine = firstLine == 0 ? line.number() : firstLine;
    boolean fits;
    if (slip == UpdateSlip.ALIASED_ROWS) {
      fits = Arrays.equals(table, width, table.length, table, 0, table.length - width);
      shown |= !Arrays.equals(table, replay.table());
    } else {
      fits = replay.lines() == 0 || Arrays.equals(table, replay.table());
      shown |= replay.lines() > 1 && !Arrays.equals(table, replay.start());
    }
    if (!fits) {
      miss();
    }
  }

  @Override
  public boolean explains(Mismatch wrong) {
    return shown && (slip == UpdateSlip.ALIASED_ROWS || wrong.line() == firstLine);
  }

  @Override
  public String manner() {
    return "";
  }
}

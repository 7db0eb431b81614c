package gridsweep.check.trace.rule;

import gridsweep.check.trace.read.TraceLine.LineKind;
import gridsweep.io.BadInputException;
import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The methods whose traces can be checked. Of two that fit equally well, the earlier is named. */
public enum TraceMethod {
  VALUE_ITERATION(LineKind.SWEEP, "q-iteration"),
  EVALUATE(LineKind.SWEEP, "policy-evaluation"),
  POLICY_ITERATION(LineKind.SWEEP, "modified-policy-iteration"),
  TD0(LineKind.UPDATE),
  Q_LEARNING(LineKind.UPDATE, "dyna-q"),
  SARSA(LineKind.UPDATE),
  EXPECTED_SARSA(LineKind.UPDATE),
  FIRST_VISIT(LineKind.EPISODE, "mc-control", "exploring-starts"),
  EVERY_VISIT(LineKind.EPISODE, "constant-alpha");

  private final LineKind kind;
  private final String otherNames;

  TraceMethod(LineKind kind, String... otherNames) {
    this.kind = kind;
    this.otherNames = String.join(" ", otherNames);
  }

  public static TraceMethod named(String name) {
    String label = name.strip().toLowerCase(Locale.ROOT).replaceAll("[_ ]", "-");
    for (TraceMethod method : values()) {
      if (List.of((method.label() + " " + method.otherNames).split(" ")).contains(label)) {
        return method;
      }
    }
    throw new BadInputException(
        Spelling.unknown("method", name, Stream.of(values()).map(TraceMethod::label).toList()));
  }

  public String label() {
    return PlainText.label(this);
  }

  /** Tells whether this method writes lines of a kind, with values or with q values. */
  public boolean writes(LineKind line, boolean actionValues) {
    return kind == line && (kind != LineKind.UPDATE || actionValues == (this != TD0));
  }

  /** Tells whether it finds the best policy's values, and not those of a given one. */
  public boolean controls(boolean actionValues) {
    return kind == LineKind.EPISODE ? actionValues : this != EVALUATE && this != TD0;
  }
}

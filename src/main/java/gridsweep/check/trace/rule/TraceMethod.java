package gridsweep.check.trace.rule;

import gridsweep.check.trace.read.TraceLine.Kind;
import gridsweep.io.BadInputException;
import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The methods whose traces can be checked. Of two that fit equally well, the earlier is named. */
public enum TraceMethod {
  VALUE_ITERATION(Kind.SWEEP, "q-iteration"),
  EVALUATE(Kind.SWEEP, "policy-evaluation"),
  POLICY_ITERATION(Kind.SWEEP, "modified-policy-iteration"),
  TD0(Kind.UPDATE),
  Q_LEARNING(Kind.UPDATE, "dyna-q"),
  SARSA(Kind.UPDATE),
  EXPECTED_SARSA(Kind.UPDATE),
  FIRST_VISIT(Kind.EPISODE, "mc-control", "exploring-starts"),
  EVERY_VISIT(Kind.EPISODE, "constant-alpha");

  private final Kind kind;
  private final String otherNames;

  TraceMethod(Kind kind, String... otherNames) {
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
  public boolean writes(Kind line, boolean actionValues) {
    return kind == line && (kind != Kind.UPDATE || actionValues == (this != TD0));
  }

  /** Tells whether it finds the best policy's values, and not those of a given one. */
  public boolean controls(boolean actionValues) {
    return kind == Kind.EPISODE ? actionValues : this != EVALUATE && this != TD0;
  }
}

package gridsweep.check.trace;

import gridsweep.check.trace.read.Precision;
import gridsweep.check.trace.read.Replay;
import gridsweep.check.trace.read.TraceLine;
import gridsweep.check.trace.read.TraceLine.LineKind;
import gridsweep.check.trace.read.TraceNames;
import gridsweep.check.trace.read.TraceReader;
import gridsweep.check.trace.rule.Candidates;
import gridsweep.check.trace.rule.FaultyBellman;
import gridsweep.check.trace.rule.Mismatch;
import gridsweep.check.trace.rule.TraceMethod;
import gridsweep.check.trace.rule.UpdateRule;
import gridsweep.check.trace.rule.UpdateSlip;
import gridsweep.command.Numbers;
import gridsweep.io.BadInputException;
import gridsweep.solver.ActionValues;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A check under way. It takes a line at a time, in memory that does not grow with the trace. */
public final class TraceRun implements AutoCloseable {
  /** How many numbers are read ahead, to learn how they were rounded before any is judged. */
  private static final int LOOK_AHEAD = 200_000;

  /** The share of the largest value that a finished run may leave to a further sweep. */
  private static final double SETTLED = 1e-3;

  private final TraceReader reader;
  private final TraceNames names;
  private final @Nullable Policy policy;
  private final Precision precision = new Precision();
  private final Deque<TraceLine> ahead = new ArrayDeque<>();
  private long numbersAhead;
  private @Nullable Replay replay;
  private @Nullable Candidates candidates;
  private @Nullable TraceLine first;
  private @Nullable BadInputException fault;
  private boolean atEnd;
  private boolean hasInitial;
  private long lines;

  TraceRun(TraceReader reader, TraceNames names, @Nullable Policy policy) {
    this.reader = reader;
    this.names = names;
    this.policy = policy;
  }

  /** Checks the next line and returns it, or returns null if none has been written yet. */
  public @Nullable TraceLine advance() {
    while (ahead.size() < 2 || (numbersAhead < LOOK_AHEAD && !atEnd)) {
      TraceLine read = read();
      atEnd = read == null;
      if (read == null) {
        break;
      }
      // A starting table is typed, so its digits say nothing of the rest.
      if (read.kind() != LineKind.INITIAL) {
        precision.observe(read);
      }
      ahead.add(read);
      numbersAhead += read.size();
    }
    TraceLine line = ahead.poll();
    if (line == null && fault != null) {
      throw fault;
    }
    if (line == null) {
      return null;
    }
    numbersAhead -= line.size();
    replay = replay == null ? new Replay(names, line.actionValues()) : replay;
    if (line.kind() == LineKind.INITIAL) {
      hasInitial = true;
    } else if (lines++ == 0) {
      first = line;
      candidates = new Candidates(replay, precision, line, policy);
    }
    if (candidates != null) {
      candidates.test(line, ahead.peek());
    }
    replay.apply(line);
    return line;
  }

  /** Reads on. A bad line is reported only when the lines before it have been checked. */
  private @Nullable TraceLine read() {
    try {
      return fault == null ? reader.next() : null;
    } catch (BadInputException bad) {
      fault = bad;
      return null;
    }
  }

  /** Returns the learner's table after the last line that was checked. */
  public Replay table() {
    return Objects.requireNonNull(replay);
  }

  /** Returns the policy whose values the program seeks, or nothing if it seeks the best. */
  public Optional<Policy> evaluatedPolicy() {
    UpdateRule rule = BestFit.of(Objects.requireNonNull(candidates)).rule();
    if (policy != null && rule.method() != TraceMethod.POLICY_ITERATION) {
      return Optional.of(policy);
    }
    if (rule.method().controls(table().actionValues())) {
      return Optional.empty();
    }
    Model model = table().model();
    ActionValues chances = rule.evaluated();
    double[] byPair = new double[model.pairs()];
    boolean random = true;
    for (int s = 0; chances != null && s < model.states(); s++) {
      for (int a = 0; a < model.actions(s); a++) {
        byPair[model.pair(s, a)] = chances.q(s, a);
        random &= Math.abs(chances.q(s, a) * model.actions(s) - 1) < 1e-9;
      }
    }
    return Optional.of(random ? Policy.uniform(model) : Policy.of(model, byPair));
  }

  /** Returns the verdict on the lines so far, if there has been one to check. */
  public Optional<TraceVerdict> verdict() {
    if (candidates == null || first == null || replay == null) {
      return Optional.empty();
    }
    BestFit judgement = BestFit.of(candidates);
    Mismatch wrong = judgement.firstWrong();
    TraceMethod method = judgement.rule().method();
    List<String> notes = new ArrayList<>();
    if (wrong == null && first.kind() == LineKind.SWEEP && !replay.actionValues()) {
      unfinished(replay, judgement.rule()).ifPresent(notes::add);
    }
    if (wrong != null && judgement.causes().isEmpty() && wrong.given() instanceof Double) {
      if (!hasInitial && wrong.line() == first.number()) {
        notes.add("If your table does not start at 0, log it first, with initial=True.");
      }
      if (first.kind() != LineKind.SWEEP
          && Double.isNaN(first.stated().alpha())
          && judgement.sound().isLoose()) {
        notes.add("α was worked out from your numbers. To be sure of the line, log alpha too.");
      }
    }
    // A table that never moves fits many slips, and is evidence for none of them.
    boolean stuck = judgement.causes().size() > 1 && Arrays.equals(replay.table(), replay.start());
    if (stuck) {
      notes.add("Your table never changes. Several mistakes would do that, so none is named.");
    }
    if (first.stated().method() == null) {
      notes.add("That method fits best. If you meant another, name it with --method.");
    }
    if (ahead.isEmpty() && fault == null && reader.halfWritten() > 0) {
      notes.add("Line " + reader.halfWritten() + " is only half written, and was left for later.");
    }
    long wrongLines = Math.max(judgement.sound().misses(), candidates.moves().impossibleLines());
    return Optional.of(
        new TraceVerdict(
            names,
            first.kind(),
            replay.actionValues(),
            lines,
            wrong == null ? 0 : Math.max(1, wrongLines),
            candidates.moves().impossible() != null,
            method,
            judgement.rule().manner(),
            wrong,
            stuck ? List.of() : judgement.causes(),
            notes));
  }

  /** Says so if right sweeps stop long before they settle, as after a faulty stopping test. */
  private Optional<String> unfinished(Replay run, UpdateRule rule) {
    Model model = run.model();
    FaultyBellman bellman = new FaultyBellman(model, UpdateSlip.NONE);
    double[] table = run.table();
    double largest = 0;
    double change = 0;
    for (int s = 0; s < model.states(); s++) {
      if (!model.terminal(s)) {
        double backup = bellman.value(t -> table[t], rule.evaluated(), s);
        largest = Math.max(largest, Math.abs(backup));
        change = Math.max(change, Math.abs(backup - table[s]));
      }
    }
    return change <= SETTLED * largest + precision.allowance(largest)
        ? Optional.empty()
        : Optional.of(
            "Unfinished: a further "
                + (rule.method() == TraceMethod.POLICY_ITERATION
                    ? "improvement and sweep"
                    : "sweep")
                + " would change a value by "
                + Numbers.rough(change)
                + ". If your program has ended, look at its stopping test.");
  }

  @Override
  public void close() {
    reader.close();
  }
}

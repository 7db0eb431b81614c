package gridsweep.feature.watch;

import gridsweep.check.trace.TraceCheck;
import gridsweep.check.trace.TraceRun;
import gridsweep.check.trace.TraceVerdict;
import gridsweep.check.trace.read.Replay;
import gridsweep.check.trace.read.TraceLine;
import gridsweep.check.trace.read.TraceNames;
import gridsweep.check.trace.rule.Mismatch;
import gridsweep.command.Command;
import gridsweep.io.BadInputException;
import gridsweep.io.Documents;
import gridsweep.lab.Activity;
import gridsweep.lab.Lab;
import gridsweep.lab.experiment.TrueValues;
import gridsweep.lab.runtime.Pacer;
import gridsweep.lab.runtime.TimeSlice;
import gridsweep.solver.Policy;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A trace in the lab. It is checked as it grows, and from the top when it is written afresh. */
public final class TraceWatch implements Activity {
  private static final long POLL_MILLIS = 100;

  /** The target of a playhead that keeps to the last line. */
  static final long FOLLOW = Long.MAX_VALUE;

  private final Lab lab;
  private final TraceCheck check;
  private final Documents documents;
  private final String file;
  private final TraceNames names;
  private final GrowingFile growth;
  private final Pacer pacer = new Pacer();
  private @Nullable TraceRun run;
  private @Nullable Playhead playhead;
  private @Nullable TraceVerdict verdict;
  private @Nullable String fault;
  private @Nullable Policy evaluated;
  private TableSamples samples = new TableSamples();
  private long last;
  private long target = FOLLOW;
  private long reached = -1;
  private boolean idle;

  TraceWatch(Lab lab, TraceCheck check, String file) {
    this.lab = lab;
    this.check = check;
    this.file = file;
    documents = lab.context().documents();
    names = new TraceNames(check.world(), check.actions());
    growth = new GrowingFile(documents, file);
  }

  @Override
  public long millisUntilDue() {
    return idle ? IDLE : pacer.millisUntilDue();
  }

  @Override
  public String work(boolean paced) {
    if (pacer.mustWait(paced)) {
      return "";
    }
    boolean rewritten = growth.wasRewritten();
    if (rewritten) {
      startAgain();
    }
    boolean done = true;
    try {
      // Both get their turn, so that the picture moves while a long file is read.
      done = read(new TimeSlice());
      done &= show(new TimeSlice());
    } catch (BadInputException bad) {
      fault = bad.getMessage();
    }
    pacer.delay(done ? POLL_MILLIS : 0);
    idle = done && !paced;
    return idle ? status() : rewritten ? "The file was written afresh." : "";
  }

  /** Checks new lines, and tells whether there are no more. */
  private boolean read(TimeSlice slice) {
    if (fault != null || (run == null && !documents.exists(file))) {
      return true;
    }
    if (run == null) {
      run = check.open(documents, file, names);
      playhead = new Playhead(() -> check.reader(documents, file, names), names);
    }
    long before = last;
    try {
      for (TraceLine line = run.advance(); line != null; line = run.advance()) {
        last = line.number();
        samples.offer(last, run.table());
        if (slice.isOver()) {
          return false;
        }
      }
      return true;
    } finally {
      if (last > before) {
        judge(run);
      }
    }
  }

  private void judge(TraceRun checked) {
    TraceVerdict earlier = verdict;
    verdict = checked.verdict().orElse(null);
    if (verdict != null && (earlier == null || earlier.method() != verdict.method())) {
      evaluated = checked.evaluatedPolicy().orElse(null);
    }
  }

  private boolean show(TimeSlice slice) {
    if (playhead != null && last > 0 && reached != line() && playhead.moveTo(line(), slice)) {
      reached = line();
    }
    return last == 0 || reached == line();
  }

  private void startAgain() {
    close();
    run = null;
    playhead = null;
    verdict = null;
    fault = null;
    samples = new TableSamples();
    last = 0;
    reached = -1;
    target = FOLLOW;
  }

  void seek(long line) {
    target = line == FOLLOW ? line : Math.max(0, Math.min(last, line));
    idle = false;
    pacer.delay(0);
  }

  @Override
  public List<Command> commands() {
    return new WatchCommands(this).rows();
  }

  /** Returns what the check says so far. */
  public String status() {
    if (fault != null) {
      return fault;
    }
    return verdict == null
        ? "Waiting for the first line of " + file + "."
        : String.join("\n", verdict.sentences(true));
  }

  /** Returns the number of the line to show; 0 is before the first. */
  public long line() {
    return Math.min(target, last);
  }

  public long lastLine() {
    return last;
  }

  public boolean following() {
    return target == FOLLOW;
  }

  public boolean seeking() {
    return !following() && last > 0 && reached != line();
  }

  public String file() {
    return file;
  }

  public Optional<Replay> table() {
    return Optional.ofNullable(playhead).map(Playhead::table);
  }

  public Optional<TraceLine> shownLine() {
    return Optional.ofNullable(playhead).map(Playhead::line);
  }

  public Optional<TraceVerdict> verdict() {
    return Optional.ofNullable(verdict);
  }

  public Optional<Mismatch> firstWrong() {
    return verdict().map(TraceVerdict::firstWrong);
  }

  /** Returns why the file cannot be read any further. */
  public Optional<String> fault() {
    return Optional.ofNullable(fault);
  }

  public TableSamples samples() {
    return samples;
  }

  /** Returns the policy whose values the program seeks, or nothing if it seeks the best. */
  public Optional<Policy> evaluated() {
    return Optional.ofNullable(evaluated);
  }

  public TrueValues truth() {
    return lab.trueValues().of(check.world().model(), evaluated);
  }

  @Override
  public long bytes() {
    // The lines read ahead and kept behind, the samples, and some twenty tables.
    return (16L << 20) + 160L * names.numbering().states() * names.numbering().actions().size();
  }

  @Override
  public void close() {
    Optional.ofNullable(run).ifPresent(TraceRun::close);
    Optional.ofNullable(playhead).ifPresent(Playhead::close);
  }
}

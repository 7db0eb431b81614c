package gridsweep.app.lab;

import gridsweep.command.Numbers;
import gridsweep.lab.Lab;
import gridsweep.lab.experiment.Accuracy;
import gridsweep.lab.experiment.Experiment;
import gridsweep.lab.history.Recording;
import gridsweep.lab.run.Run;
import gridsweep.lab.run.View;
import gridsweep.lab.run.View.ViewKind;
import gridsweep.solver.ActionValues;
import gridsweep.solver.Backup;
import gridsweep.solver.dp.Solution;
import gridsweep.view.board.ActionCells;
import gridsweep.view.board.Cells;
import gridsweep.view.board.Heatmap;
import gridsweep.view.board.LitEdges;
import gridsweep.view.board.Mark;
import gridsweep.view.board.Viewport;
import gridsweep.view.theme.ColourScale;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A view of a run, as the heatmap asks for it during one frame. */
public final class RunCells implements Cells {
  private static final int NUMBERED_IN_QUEUE = 9;

  /** Sampling seldom gets further than this below the size of the values. */
  private static final double SAMPLED_RANGE = 1e-3;

  private final Experiment experiment;
  private final Run run;
  private final Accuracy accuracy;
  private final View view;
  private final int next;

  /** Sorted, since a frame asks about thousands of cells. */
  private final int[] reads;

  private final Set<Integer> trail;
  private final List<Integer> queue;
  private final @Nullable Solution truth;
  private @Nullable Backup backup;

  /** Shows a lab's chosen view, with no backup marked. */
  public RunCells(Lab lab) {
    this(lab.experiment(), lab.recording().accuracy(), lab.views().current(), -1, Set.of());
  }

  /** Marks the state {@code next}, unless it is -1, and the states in {@code reads}. */
  public RunCells(Recording recording, View view, int next, Set<Integer> reads) {
    this(recording.experiment(), recording.accuracy(), view, next, reads);
  }

  public RunCells(
      Experiment experiment, Accuracy accuracy, View view, int next, Set<Integer> reads) {
    this.experiment = experiment;
    this.run = experiment.run();
    this.accuracy = accuracy;
    this.view = view;
    this.next = next;
    this.reads = reads.stream().mapToInt(Integer::intValue).sorted().toArray();
    this.trail = next < 0 ? Set.of() : run.trail();
    this.queue = view.name().equals("bellman") ? run.queue(NUMBERED_IN_QUEUE) : List.of();
    this.truth = experiment.truth().solution().orElse(null);
  }

  /** Lights the edges that a backup reads, if there is one. */
  RunCells lighting(@Nullable Backup inspected) {
    backup = inspected;
    return this;
  }

  @Override
  public @Nullable LitEdges litEdges() {
    return backup == null ? null : LitEdges.readBy(backup);
  }

  @Override
  public double value(int state) {
    return view.value().applyAsDouble(state);
  }

  @Override
  public String label(int state, int width) {
    if (view.kind() == ViewKind.COUNT) {
      String digits = Numbers.fixed(value(state), 0);
      return digits.length() <= width ? digits : Numbers.fit(value(state), width);
    }
    return Cells.super.label(state, width);
  }

  @Override
  public int[] actions(int state) {
    return switch (view.kind()) {
      case VALUES, ACTION_VALUES -> run.covers(state) ? accuracy.arrows(state) : new int[0];
      case POLICY -> accuracy.policy(state);
      case TRUTH -> truth == null ? new int[0] : truth.actions(state);
      case ERROR, COUNT -> new int[0];
    };
  }

  @Override
  public @Nullable ActionValues actionValues() {
    return view.kind() == ViewKind.ACTION_VALUES ? run.actionValues() : null;
  }

  @Override
  public String note(int state, int width) {
    int place = queue.isEmpty() ? -1 : queue.indexOf(state);
    if (place >= 0) {
      return "#" + (place + 1);
    }
    return view.kind() == ViewKind.VALUES ? run.note(state, width) : "";
  }

  @Override
  public Mark mark(int state) {
    if (state == next) {
      return run.units().equals(Run.Units.EPISODES) ? Mark.AGENT : Mark.NEXT;
    }
    if (!trail.isEmpty() && trail.contains(state)) {
      return Mark.TRAIL;
    }
    if (run.changed(state)) {
      return Mark.CHANGED;
    }
    if (Arrays.binarySearch(reads, state) >= 0) {
      return Mark.READ;
    }
    return state == run.lastState() && run.solver().stepsInRound() > 0 ? Mark.WRITTEN : Mark.NONE;
  }

  /** Returns the heatmap of these cells, with a policy on a table coloured by action. */
  public Heatmap heatmap(Viewport viewport, String title) {
    return view.kind() == ViewKind.POLICY
        ? ActionCells.map(experiment.world(), this, scale(), viewport, title)
        : new Heatmap(experiment.world(), this, scale(), viewport, title);
  }

  /** Returns the scale. Values use the range that they have now, so that early ones differ too. */
  public ColourScale scale() {
    DoubleSummaryStatistics seen = ColourScale.sample(experiment.model().states(), this::value);
    DoubleSummaryStatistics known = experiment.truth().range();
    return switch (view.kind()) {
      case COUNT ->
          seen.getMax() > 100
              ? ColourScale.logarithmic(1, seen.getMax())
              : ColourScale.of(0, seen.getMax());
      case ERROR -> errorScale(Math.max(1e-3, Math.max(seen.getMax(), size(known))));
      case VALUES, TRUTH, ACTION_VALUES, POLICY -> ColourScale.of(seen.getMin(), seen.getMax());
    };
  }

  private ColourScale errorScale(double largest) {
    boolean sampled = run.units().equals(Run.Units.EPISODES);
    return ColourScale.logarithmic(sampled ? largest * SAMPLED_RANGE : Accuracy.RIGHT, largest);
  }

  private static double size(DoubleSummaryStatistics range) {
    return range.getCount() == 0 ? 0 : Math.max(-range.getMin(), range.getMax());
  }
}

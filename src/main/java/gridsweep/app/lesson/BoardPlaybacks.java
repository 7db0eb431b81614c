package gridsweep.app.lesson;

import gridsweep.feature.play.Play;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Judgement;
import gridsweep.lesson.file.Layer;
import gridsweep.solver.Model;
import gridsweep.view.board.Cells;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Chooses what plays out during one attempt: after a win, after a miss, and on a free try. */
final class BoardPlaybacks {
  private static final int MOST_WAVES = 40;

  private final Attempt attempt;
  private BoardPlayback playback = BoardPlayback.none();
  private int judgementsShown;
  private int tries;

  BoardPlaybacks(Attempt attempt) {
    this.attempt = attempt;
  }

  /** Returns what is playing, which begins when a judgement is in and the lab is at rest. */
  BoardPlayback playback() {
    if (judgementsShown < attempt.judgements() && !attempt.busy()) {
      judgementsShown = attempt.judgements();
      playback =
          attempt
              .judgement()
              .filter(any -> !attempt.task().playsOutItself())
              .map(this::after)
              .orElseGet(BoardPlayback::none);
    }
    return playback;
  }

  private BoardPlayback after(Judgement judgement) {
    return new BoardPlayback(judgement.won() ? waves() : List.of(), walkAfter(judgement));
  }

  private GreedyWalk walkAfter(Judgement judgement) {
    boolean won = judgement.won();
    boolean oneWayThrough = model().starts() == 1 && model().canEnd();
    // A question may be about another policy than the one on the board.
    if (!hasArrows(attempt) || attempt.task().isQuestion() || (won && !oneWayThrough)) {
      return GreedyWalk.NONE;
    }
    int start =
        judgement.marks().stream()
            .filter(state -> !model().terminal(state))
            .min(Integer::compare)
            .orElse(model().start(0));
    GreedyWalk walk =
        GreedyWalk.ending(won, attempt.world(), new LessonCells(attempt)::greedy, start);
    return won && walk.failed() ? GreedyWalk.NONE : walk;
  }

  /** Tells whether there are arrows that an agent can follow without giving anything away. */
  static boolean hasArrows(Attempt attempt) {
    return (attempt.won() || attempt.shows(Layer.ARROWS))
        && !attempt.task().playsOutItself()
        && (attempt.task().display(attempt).isEmpty() || attempt.shows(Layer.ARROWS))
        && Play.in(attempt.lab()).isEmpty()
        && !attempt.world().board().directions().isEmpty()
        && attempt.world().model().starts() > 0;
  }

  /** Lets the agent follow the arrows, with other luck each time. Nothing is judged. */
  String tryArrows() {
    Cells cells = new LessonCells(attempt);
    playback =
        new BoardPlayback(
            List.of(),
            GreedyWalk.sampled(attempt.world(), cells::actions, model().start(0), tries++));
    return "A free try.";
  }

  void stop() {
    judgementsShown = attempt.judgements();
    playback = BoardPlayback.none();
  }

  private Model model() {
    return attempt.world().model();
  }

  /** Returns the states in the order in which sweeps would bring them news of a goal. */
  private List<Set<Integer>> waves() {
    List<Set<Integer>> waves = new ArrayList<>();
    Set<Integer> wet = new HashSet<>();
    Set<Integer> wave =
        IntStream.range(0, model().states())
            .filter(attempt.world()::isGoal)
            .boxed()
            .collect(Collectors.toSet());
    while (!wave.isEmpty() && waves.size() < MOST_WAVES) {
      waves.add(wave);
      wet.addAll(wave);
      wave =
          IntStream.range(0, model().states())
              .filter(
                  s ->
                      !wet.contains(s)
                          && IntStream.range(0, model().successors(s))
                              .anyMatch(slot -> wet.contains(model().successor(s, slot))))
              .boxed()
              .collect(Collectors.toSet());
    }
    return waves;
  }
}

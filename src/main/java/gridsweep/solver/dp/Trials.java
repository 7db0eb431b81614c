package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.mc.Bounds;
import gridsweep.solver.mc.Dice;
import gridsweep.solver.mc.Simulator;
import gridsweep.solver.mc.sampling.Episode;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** The simulated agent of {@link RealTimeDp}: its trial under way, and where trials begin. */
final class Trials {
  private final Simulator simulator;
  private final ToIntFunction<Dice> drawStart;
  private final int[] starts;
  private final Dice dice;
  private Episode current = new Episode(Model.END);
  private Episode last = current;

  /**
   * Plays in {@code model} from the starts of {@code original}. The two differ at γ = 1, where a
   * solve first merges some states; {@code merged} then gives each state's new number.
   */
  Trials(Model model, Model original, IntUnaryOperator merged, long seed) {
    simulator = Simulator.of(model);
    Simulator source = model.equals(original) ? simulator : Simulator.of(original);
    drawStart = random -> merged.applyAsInt(source.start(random));
    starts =
        IntStream.range(0, original.starts())
            .map(original::start)
            .map(merged)
            .filter(s -> !simulator.ends(s))
            .distinct()
            .toArray();
    dice = new Dice(seed);
  }

  Trials(Trials other) {
    simulator = other.simulator;
    drawStart = other.drawStart;
    starts = other.starts;
    dice = other.dice.copy();
    current = other.current.copy();
    last = other.last;
  }

  /** Returns the non-terminal states in which a trial can begin. */
  int[] starts() {
    return starts.clone();
  }

  /** Returns the range of the returns, as far as the rewards show it. */
  Bounds bounds() {
    return simulator.bounds();
  }

  void begin() {
    int start = drawStart.applyAsInt(dice);
    last = current;
    current = new Episode(simulator.ends(start) ? starts[0] : start);
  }

  int state() {
    return current.current();
  }

  /** Takes one of these actions at random, and samples its outcome. */
  void move(int[] actions) {
    current.play(simulator, actions[dice.nextInt(actions.length)], dice);
  }

  boolean isOver(long moveLimit) {
    return current.ended() || current.length() >= moveLimit;
  }

  /** Returns the trial under way or, before its first move, the last one. */
  Episode latest() {
    return current.length() == 0 && last.length() > 0 ? last : current;
  }
}

package gridsweep.check;

import gridsweep.solver.Model;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A student's programs, mistakes included. They share no code with the solver. */
final class StudentPrograms {
  private StudentPrograms() {}

  static double[] iterate(Model model, int sweeps, boolean inPlace, boolean random) {
    double[] values = new double[model.states()];
    for (int sweep = 0; sweep < sweeps; sweep++) {
      double[] read = inPlace ? values : values.clone();
      for (int state = 0; state < values.length; state++) {
        int s = state;
        var q = IntStream.range(0, model.actions(s)).mapToDouble(a -> q(model, read, s, a));
        values[s] = (random ? q.average() : q.max()).orElse(0);
      }
    }
    return values;
  }

  static double[] optimal(Model model) {
    return iterate(model, 400, true, false);
  }

  static double q(Model model, double[] values, int state, int action) {
    double sum = 0;
    for (int o = 0; o < model.outcomes(state, action); o++) {
      int next = model.next(state, action, o);
      double later = next == Model.END ? 0 : model.gamma() * values[next];
      sum += model.probability(state, action, o) * (model.reward(state, action, o) + later);
    }
    return sum;
  }

  /** Averages the returns of the random policy, from starts anywhere. */
  static double[] sample(Model model, int episodes, int limit, boolean lastVisit, long seed) {
    Random random = new Random(seed);
    double[] sums = new double[model.states()];
    int[] counts = new int[model.states()];
    int[] states = new int[limit];
    double[] rewards = new double[limit];
    for (int episode = 0; episode < episodes; episode++) {
      int length = 0;
      for (int s = random.nextInt(model.states());
          s >= 0 && !model.terminal(s) && length < limit; ) {
        int action = random.nextInt(model.actions(s));
        int outcome = 0;
        for (double roll = random.nextDouble() - model.probability(s, action, 0); roll > 1e-12; ) {
          roll -= model.probability(s, action, ++outcome);
        }
        states[length] = s;
        rewards[length++] = model.reward(s, action, outcome);
        s = model.next(s, action, outcome);
      }
      Map<Integer, Double> returns = new HashMap<>();
      double total = 0;
      for (int t = length - 1; t >= 0; t--) {
        total = rewards[t] + model.gamma() * total;
        returns.merge(states[t], total, (later, earlier) -> lastVisit ? later : earlier);
      }
      returns.forEach(
          (state, value) -> {
            sums[state] += value;
            counts[state]++;
          });
    }
    return IntStream.range(0, sums.length)
        .mapToDouble(s -> sums[s] / Math.max(1, counts[s]))
        .toArray();
  }

  /** Prints the values as NumPy does, with zeros for walls. */
  static String print(World world, double[] values, int decimals) {
    Board board = world.board();
    return !board.needsLabels()
        ? print(board.rows(), board.columns(), (r, c) -> board.stateAt(0, r, c), values, decimals)
        : print(1, values.length, (r, c) -> c, values, decimals);
  }

  static String print(
      int rows, int columns, IntBinaryOperator stateAt, double[] values, int decimals) {
    return IntStream.range(0, rows)
        .mapToObj(
            row ->
                IntStream.range(0, columns)
                    .map(column -> stateAt.applyAsInt(row, column))
                    .mapToObj(
                        s ->
                            String.format(
                                Locale.ROOT, "%." + decimals + "f", s < 0 ? 0 : values[s]))
                    .collect(Collectors.joining(" ", "[", "]")))
        .collect(Collectors.joining("\n ", "[", "]"));
  }
}

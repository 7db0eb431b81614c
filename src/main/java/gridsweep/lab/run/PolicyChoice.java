package gridsweep.lab.run;

import gridsweep.io.Documents;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.world.World;
import gridsweep.world.format.PolicyReader;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A policy as the user named it, which stays meaningful when the world changes. */
public sealed interface PolicyChoice {
  PolicyChoice RANDOM = new Table("random", Map.of());
  PolicyChoice OPTIMAL = new Optimal();

  /** Reads {@code random}, {@code optimal}, the name of one of the world's policies, or a file. */
  static PolicyChoice read(
      World world, Documents documents, String name, boolean normalize, Consumer<String> notes) {
    return switch (name) {
      case "random" -> RANDOM;
      case "optimal" -> OPTIMAL;
      default ->
          Table.of(
              world.policies().containsKey(name) ? name : "file's",
              world.model(),
              PolicyReader.read(world, documents, name, normalize, notes));
    };
  }

  String label();

  Policy on(Model model, Supplier<Policy> optimal);

  /** Estimates the memory that it takes, without a policy that it is painted over. */
  long bytes();

  /** The best policy of whichever world it is used in. */
  record Optimal() implements PolicyChoice {
    @Override
    public String label() {
      return "optimal";
    }

    @Override
    public long bytes() {
      return 0;
    }

    @Override
    public Policy on(Model model, Supplier<Policy> optimal) {
      return optimal.get();
    }
  }

  /** Actions by the names of states, over another policy that holds everywhere else. */
  record Painted(PolicyChoice under, Map<String, String> arrows) implements PolicyChoice {

    /** Returns a policy as one that can be painted on. */
    public static Painted over(PolicyChoice choice) {
      return choice instanceof Painted painted ? painted : new Painted(choice, Map.of());
    }

    @Override
    public String label() {
      return "painted";
    }

    @Override
    public long bytes() {
      return 20L * arrows.size();
    }

    @Override
    public Policy on(Model model, Supplier<Policy> optimal) {
      Policy rest = under.on(model, optimal);
      double[] byPair = new double[model.pairs()];
      for (int state = 0; state < model.states(); state++) {
        String arrow = arrows.get(model.stateName(state));
        int painted = arrow == null ? -1 : model.action(state, arrow);
        for (int action = 0; action < model.actions(state); action++) {
          byPair[model.pair(state, action)] =
              painted < 0 ? rest.probability(state, action) : action == painted ? 1 : 0;
        }
      }
      return Policy.of(model, byPair);
    }
  }

  /** Chances by the names of states and actions. It acts at random wherever it has none. */
  record Table(String label, Map<String, Map<String, Double>> chances) implements PolicyChoice {

    @Override
    public long bytes() {
      return 180L * chances.size();
    }

    public static Table of(String label, Model model, Policy policy) {
      Map<String, Map<String, Double>> chances = new HashMap<>();
      for (int state = 0; state < model.states(); state++) {
        Map<String, Double> row = new HashMap<>();
        for (int action = 0; action < model.actions(state); action++) {
          if (policy.probability(state, action) > 0) {
            row.put(model.actionName(state, action), policy.probability(state, action));
          }
        }
        chances.put(model.stateName(state), Map.copyOf(row));
      }
      return new Table(label, chances);
    }

    @Override
    public Policy on(Model model, Supplier<Policy> optimal) {
      if (chances.isEmpty()) {
        return Policy.uniform(model);
      }
      double[] byPair = new double[model.pairs()];
      for (int state = 0; state < model.states(); state++) {
        Map<String, Double> row = chances.getOrDefault(model.stateName(state), Map.of());
        int actions = model.actions(state);
        double sum = 0;
        for (int action = 0; action < actions; action++) {
          sum += row.getOrDefault(model.actionName(state, action), 0.0);
        }
        for (int action = 0; action < actions; action++) {
          double chance = row.getOrDefault(model.actionName(state, action), 0.0);
          byPair[model.pair(state, action)] = sum == 0 ? 1.0 / actions : chance / sum;
        }
      }
      return Policy.of(model, byPair);
    }
  }
}

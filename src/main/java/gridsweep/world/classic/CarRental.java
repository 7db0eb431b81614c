package gridsweep.world.classic;

import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.solver.RandomRewards;
import gridsweep.world.Parameter;
import gridsweep.world.Rules;
import gridsweep.world.board.Board;
import gridsweep.world.board.TableBoard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;

/**
 * Jack's car rental. The model holds a day's expected takings, and a sampled day pays real ones.
 */
public record CarRental(int capacity, int mostMoved, List<Parameter> parameters) implements Rules {
  public static final CarRental TEXTBOOK =
      new CarRental(
          20,
          5,
          List.of(
              new Parameter("rent", 10, 0, 100, "the takings from one rental"),
              new Parameter("move-cost", 2, 0, 100, "the cost of moving one car overnight"),
              new Parameter("first-requests", 3, 0, 20, "mean requests a day at the first site"),
              new Parameter("second-requests", 4, 0, 20, "mean requests a day at the second site"),
              new Parameter("first-returns", 3, 0, 20, "mean returns a day at the first site"),
              new Parameter("second-returns", 2, 0, 20, "mean returns a day at the second site"),
              new Parameter("free-moves", 0, 0, 5, "cars that go from first to second at no cost"),
              new Parameter(
                  "parking-fee", 0, 0, 100, "the cost of over 10 cars at a site overnight")));

  /** Small enough that every state's value fits on the screen. */
  public static final CarRental SMALL = new CarRental(5, 2, TEXTBOOK.parameters);

  private static final int FREE_PARKING = 10;

  @Override
  public String title() {
    return capacity < TEXTBOOK.capacity
        ? "Jack's car rental, with small sites"
        : "Jack's car rental";
  }

  @Override
  public String about() {
    return "How many cars should move between two sites each night? Policy iteration settles it in a few rounds. From Sutton & Barto.";
  }

  @Override
  public Board board(Model model) {
    return new TableBoard(
        List.of(""),
        TableBoard.Dimension.counting("cars at first site", 0, capacity),
        TableBoard.Dimension.counting("cars at second site", 0, capacity));
  }

  @Override
  public Rules with(String name, double value) {
    return new CarRental(
        capacity,
        mostMoved,
        parameters.stream()
            .map(old -> old.name().equals(name) ? old.withValue(value) : old)
            .toList());
  }

  @Override
  public Model model() {
    Site first = new Site(capacity, value("first-requests"), value("first-returns"));
    Site second = new Site(capacity, value("second-requests"), value("second-returns"));
    ModelBuilder model = new ModelBuilder((capacity + 1) * (capacity + 1));
    boolean dense = first.leastChance() * second.leastChance() > 0;
    Map<Integer, Pair> firstWithMorning = new HashMap<>();
    List<List<Morning>> mornings = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (int atFirst = 0; atFirst <= capacity; atFirst++) {
      for (int atSecond = 0; atSecond <= capacity; atSecond++) {
        names.add(atFirst + "," + atSecond);
        model.state();
        List<Morning> byAction = new ArrayList<>();
        mornings.add(byAction);
        for (int moved = -Math.min(mostMoved, atSecond);
            moved <= Math.min(mostMoved, atFirst);
            moved++) {
          int a = Math.min(capacity, atFirst - moved);
          int b = Math.min(capacity, atSecond + moved);
          double cost = cost(moved, a, b);
          byAction.add(new Morning(a, b, cost));
          double reward = value("rent") * (first.rentals[a] + second.rentals[b]) - cost;
          Pair pair = new Pair(mornings.size() - 1, byAction.size() - 1);
          Pair earlier = firstWithMorning.computeIfAbsent(a * (capacity + 1) + b, key -> pair);
          if (dense && earlier.state < pair.state) {
            model.actionLike(Integer.toString(moved), earlier.state, earlier.action, reward);
          } else {
            addEvenings(
                model.action(Integer.toString(moved)), first.evening[a], second.evening[b], reward);
          }
        }
      }
    }
    return model
        .build(0.9, new ListedNames(names))
        .withRandomRewards(new Takings(mornings, value("rent"), first, second));
  }

  /** Always in the same order, so that the model shares the rows of equal mornings. */
  private void addEvenings(ModelBuilder model, double[] first, double[] second, double reward) {
    for (int a = 0; a <= capacity; a++) {
      for (int b = 0; b <= capacity; b++) {
        model.outcome(a * (capacity + 1) + b, first[a] * second[b], reward);
      }
    }
  }

  private double cost(int moved, int atFirst, int atSecond) {
    double paidMoves = moved > 0 ? Math.max(0, moved - value("free-moves")) : -moved;
    int fullSites = (atFirst > FREE_PARKING ? 1 : 0) + (atSecond > FREE_PARKING ? 1 : 0);
    return paidMoves * value("move-cost") + fullSites * value("parking-fee");
  }

  private double value(String name) {
    for (Parameter parameter : parameters) {
      if (parameter.name().equals(name)) {
        return parameter.value();
      }
    }
    throw new IllegalArgumentException(name);
  }

  private record Pair(int state, int action) {}

  /** The cars at each site after the night's moves, and what the night cost. */
  private record Morning(int first, int second, double cost) {}

  /**
   * The takings of a day, given the cars at its start and at its end. The sites are independent.
   */
  private record Takings(List<List<Morning>> mornings, double rent, Site first, Site second)
      implements RandomRewards {
    @Override
    public double draw(int state, int action, int next, RandomGenerator random) {
      Morning morning = mornings.get(state).get(action);
      int rentals =
          first.drawRentals(morning.first, next / second.counts, random)
              + second.drawRentals(morning.second, next % second.counts, random);
      return rent * rentals - morning.cost;
    }

    @Override
    public double mean(int state, int action, int next) {
      Morning morning = mornings.get(state).get(action);
      double rentals =
          first.meanRentals(morning.first, next / second.counts)
              + second.meanRentals(morning.second, next % second.counts);
      return rent * rentals - morning.cost;
    }

    @Override
    public double variance(int state, int action, int next) {
      Morning morning = mornings.get(state).get(action);
      double ofRentals =
          first.varianceOfRentals(morning.first, next / second.counts)
              + second.varianceOfRentals(morning.second, next % second.counts);
      return rent * rent * ofRentals;
    }

    @Override
    public double lowest() {
      return -mornings.stream().flatMap(List::stream).mapToDouble(Morning::cost).max().orElse(0);
    }

    @Override
    public double highest() {
      return rent * 2 * (first.counts - 1);
    }
  }

  /** A day at one site, for each number of cars in the morning. */
  private static final class Site {
    private final int counts;
    private final double[] rentals;
    private final double[][] evening;

    /** By the cars in the morning, the chance of each evening's cars with each number rented. */
    private final double[][][] joint;

    Site(int capacity, double requests, double returns) {
      counts = capacity + 1;
      rentals = new double[counts];
      evening = new double[counts][counts];
      joint = new double[counts][counts][counts];
      for (int cars = 0; cars <= capacity; cars++) {
        double[] rented = poisson(requests, cars);
        for (int out = 0; out <= cars; out++) {
          rentals[cars] += out * rented[out];
          double[] returned = poisson(returns, capacity - (cars - out));
          for (int back = 0; back < returned.length; back++) {
            evening[cars][cars - out + back] += rented[out] * returned[back];
            joint[cars][cars - out + back][out] = rented[out] * returned[back];
          }
        }
      }
    }

    double leastChance() {
      return Arrays.stream(evening).flatMapToDouble(Arrays::stream).min().orElse(0);
    }

    int drawRentals(int cars, int left, RandomGenerator random) {
      double roll = random.nextDouble() * evening[cars][left];
      int drawn = 0;
      for (int out = 0; out <= cars && roll >= 0; out++) {
        drawn = joint[cars][left][out] > 0 ? out : drawn;
        roll -= joint[cars][left][out];
      }
      return drawn;
    }

    double meanRentals(int cars, int left) {
      return expect(cars, left, out -> out);
    }

    double varianceOfRentals(int cars, int left) {
      double mean = meanRentals(cars, left);
      return expect(cars, left, out -> (out - mean) * (out - mean));
    }

    private double expect(int cars, int left, IntToDoubleFunction ofRentals) {
      double sum = 0;
      for (int out = 0; out <= cars; out++) {
        sum += joint[cars][left][out] * ofRentals.applyAsDouble(out);
      }
      return sum / evening[cars][left];
    }

    /** Poisson chances from 0 to a cap, which takes the whole tail. */
    private static double[] poisson(double mean, int cap) {
      double[] chances = new double[cap + 1];
      double chance = StrictMath.exp(-mean);
      for (int count = 0; chance > 0; count++) {
        chances[Math.min(count, cap)] += chance;
        chance *= mean / (count + 1);
      }
      return chances;
    }
  }
}

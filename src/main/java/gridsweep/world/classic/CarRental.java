package gridsweep.world.classic;

import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.solver.RandomRewards;
import gridsweep.world.Parameter;
import gridsweep.world.Rules;
import gridsweep.world.board.Board;
import gridsweep.world.board.TableBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;

/**
 * Jack's car rental. The model holds a day's expected takings, and a sampled day pays real ones.
 */
public record CarRental(List<Parameter> parameters) implements Rules {
  public static final CarRental TEXTBOOK =
      new CarRental(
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

  private static final int CAPACITY = 20;
  private static final int COUNTS = CAPACITY + 1;
  private static final int MOST_MOVED = 5;
  private static final int FREE_PARKING = 10;

  @Override
  public String title() {
    return "Jack's car rental";
  }

  @Override
  public String about() {
    return "How many cars should move between two sites each night? Policy iteration settles it in a few rounds. From Sutton & Barto.";
  }

  @Override
  public Board board(Model model) {
    return new TableBoard(
        List.of(""),
        TableBoard.Dimension.counting("cars at first site", 0, CAPACITY),
        TableBoard.Dimension.counting("cars at second site", 0, CAPACITY));
  }

  @Override
  public Rules with(String name, double value) {
    return new CarRental(
        parameters.stream()
            .map(old -> old.name().equals(name) ? old.withValue(value) : old)
            .toList());
  }

  @Override
  public Model model() {
    Site first = new Site(value("first-requests"), value("first-returns"));
    Site second = new Site(value("second-requests"), value("second-returns"));
    ModelBuilder model = new ModelBuilder(COUNTS * COUNTS);
    List<List<Morning>> mornings = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (int atFirst = 0; atFirst <= CAPACITY; atFirst++) {
      for (int atSecond = 0; atSecond <= CAPACITY; atSecond++) {
        names.add(atFirst + "," + atSecond);
        model.state();
        List<Morning> byAction = new ArrayList<>();
        mornings.add(byAction);
        for (int moved = -Math.min(MOST_MOVED, atSecond);
            moved <= Math.min(MOST_MOVED, atFirst);
            moved++) {
          int a = Math.min(CAPACITY, atFirst - moved);
          int b = Math.min(CAPACITY, atSecond + moved);
          double cost = cost(moved, a, b);
          byAction.add(new Morning(a, b, cost));
          double reward = value("rent") * (first.rentals[a] + second.rentals[b]) - cost;
          model.action(Integer.toString(moved));
          addEvenings(model, first.evening[a], second.evening[b], reward);
        }
      }
    }
    return model
        .build(0.9, new ListedNames(names))
        .withRandomRewards(new Takings(mornings, value("rent"), first, second));
  }

  /** Always in the same order, so that the model shares the rows of equal mornings. */
  private static void addEvenings(
      ModelBuilder model, double[] first, double[] second, double reward) {
    for (int a = 0; a <= CAPACITY; a++) {
      for (int b = 0; b <= CAPACITY; b++) {
        model.outcome(a * COUNTS + b, first[a] * second[b], reward);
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
          first.drawRentals(morning.first, next / COUNTS, random)
              + second.drawRentals(morning.second, next % COUNTS, random);
      return rent * rentals - morning.cost;
    }

    @Override
    public double mean(int state, int action, int next) {
      Morning morning = mornings.get(state).get(action);
      double rentals =
          first.meanRentals(morning.first, next / COUNTS)
              + second.meanRentals(morning.second, next % COUNTS);
      return rent * rentals - morning.cost;
    }

    @Override
    public double variance(int state, int action, int next) {
      Morning morning = mornings.get(state).get(action);
      double ofRentals =
          first.varianceOfRentals(morning.first, next / COUNTS)
              + second.varianceOfRentals(morning.second, next % COUNTS);
      return rent * rent * ofRentals;
    }

    @Override
    public double lowest() {
      return -mornings.stream().flatMap(List::stream).mapToDouble(Morning::cost).max().orElse(0);
    }

    @Override
    public double highest() {
      return rent * 2 * CAPACITY;
    }
  }

  /** A day at one site, for each number of cars in the morning. */
  private static final class Site {
    private final double[] rentals = new double[COUNTS];
    private final double[][] evening = new double[COUNTS][COUNTS];

    /** By the cars in the morning, the chance of each evening's cars with each number rented. */
    private final double[][][] joint = new double[COUNTS][COUNTS][COUNTS];

    Site(double requests, double returns) {
      for (int cars = 0; cars <= CAPACITY; cars++) {
        double[] rented = poisson(requests, cars);
        for (int out = 0; out <= cars; out++) {
          rentals[cars] += out * rented[out];
          double[] returned = poisson(returns, CAPACITY - (cars - out));
          for (int back = 0; back < returned.length; back++) {
            evening[cars][cars - out + back] += rented[out] * returned[back];
            joint[cars][cars - out + back][out] = rented[out] * returned[back];
          }
        }
      }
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

package gridsweep.solver.mc.returns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Prospects;
import gridsweep.solver.mc.Dice;
import gridsweep.solver.mc.Estimator;
import gridsweep.solver.mc.MonteCarlo;
import gridsweep.solver.mc.Settings;
import gridsweep.solver.mc.Simulator;
import gridsweep.world.Worlds;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RandomRewardsTest {
  private static final Model CARS = Worlds.builtIn("car-rental").model();

  @Test
  void aDayPaysRealTakings() {
    // With 20 cars at each site nearly every request is met: 10 times a Poisson count of mean 7.
    int full = CARS.state("20,20");
    Simulator simulator = Simulator.of(CARS);
    Dice dice = new Dice(1);
    ReturnStatistics days = new ReturnStatistics();
    for (int i = 0; i < 50_000; i++) {
      double takings = simulator.step(full, CARS.action(full, "0"), dice).reward();
      assertThat(takings % 10).isZero();
      days.add(takings, 1);
    }
    assertThat(days.mean()).isCloseTo(70, within(0.4));
    assertThat(days.deviation()).isCloseTo(10 * Math.sqrt(7), within(0.4));
  }

  @Test
  void returnsSpreadAsThoseOfTheBusinessItself() {
    int start = CARS.state("10,10");
    Model model = CARS.withStart(start).withGamma(0.8);
    int[] stay = IntStream.range(0, model.states()).map(s -> model.action(s, "0")).toArray();
    Policy policy = Policy.deterministic(model, stay);
    Dice dice = new Dice(2);
    ReturnStatistics business = new ReturnStatistics();
    IntStream.range(0, 20_000).forEach(i -> business.add(runBusiness(dice), 1));
    Settings settings = Settings.DEFAULT.withEpisodes(4_000).withMaxSteps(60);
    ReturnTable sampled =
        MonteCarlo.estimate(model, policy, Estimator.FIRST_VISIT, settings).returns().orElseThrow();

    assertThat(Prospects.deviations(model, policy)[start])
        .isCloseTo(business.deviation(), within(0.6));
    assertThat(sampled.deviation(start)).isCloseTo(business.deviation(), within(1.5));
    assertThat(sampled.mean(start)).isCloseTo(business.mean(), within(2.0));
  }

  /** Plays the book's rules, with no model and no cars moved. */
  private static double runBusiness(Dice dice) {
    int[] cars = {10, 10};
    double total = 0;
    for (double discount = 1; discount > 1e-5; discount *= 0.8) {
      for (int site = 0; site < 2; site++) {
        int rented = Math.min(cars[site], poisson(3 + site, dice));
        cars[site] = Math.min(20, cars[site] - rented + poisson(3 - site, dice));
        total += discount * 10 * rented;
      }
    }
    return total;
  }

  private static int poisson(double mean, Dice dice) {
    int count = 0;
    for (double time = dice.nextExponential(); time < mean; time += dice.nextExponential()) {
      count++;
    }
    return count;
  }
}

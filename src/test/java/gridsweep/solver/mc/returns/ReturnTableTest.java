package gridsweep.solver.mc.returns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gridsweep.solver.Model;
import gridsweep.solver.mc.AllEstimators;
import gridsweep.solver.mc.Dice;
import gridsweep.solver.mc.Estimator;
import gridsweep.solver.mc.Simulator;
import gridsweep.solver.mc.sampling.Episode;
import gridsweep.solver.mc.tables.Update;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.converter.ConvertWith;
import org.junit.jupiter.params.provider.CsvSource;

class ReturnTableTest {
  private static final Model LOOP =
      Model.builder().gamma(1).add("A", "go", "A", 0.5, 1).add("A", "go", "end", 0.5, 1).build();
  private static final int A = LOOP.state("A");

  private static Episode visits(int times) {
    Episode episode = new Episode(A);
    for (int i = 1; i < times; i++) {
      episode.add(0, 1, A, false);
    }
    return episode.add(0, 1, LOOP.state("end"), true);
  }

  private static ReturnTable table(Estimator estimator, int... lengths) {
    ReturnTable table = new ReturnTable(Simulator.of(LOOP), estimator, true);
    Arrays.stream(lengths).forEach(length -> table.add(visits(length)));
    return table;
  }

  @ParameterizedTest
  @CsvSource({"first-visit, 2, 1", "every-visit, 1.5, 2", "faulty-last-visit, 1, 1"})
  void countsTheRightVisits(
      @ConvertWith(AllEstimators.class) Estimator estimator, double mean, long visits) {
    ReturnTable table = table(estimator, 2);
    assertThat(table.mean(A)).isEqualTo(mean);
    assertThat(table.visits(A)).isEqualTo(visits);
    assertThat(table.mean(LOOP.state("end"))).isZero();
  }

  @Test
  void saysNothingWithoutEvidence() {
    assertThat(table(Estimator.FIRST_VISIT).mean(A)).isNaN();
    assertThat(table(Estimator.FIRST_VISIT, 3).high(A)).isNaN();
  }

  @Test
  void explainsTheLastEpisode() {
    ReturnTable table = table(Estimator.FIRST_VISIT, 1, 3, 8);
    assertThat(table.lastUpdates()).containsExactly(new Update(A, -1, 2, 8, 1.0 / 3));
    assertThat(table.lastUpdates().get(0).after()).isEqualTo(table.mean(A)).isEqualTo(4);
    assertThat(table.deviation(A)).isCloseTo(Math.sqrt(13), within(1e-12));
  }

  @Test
  void copyKeepsItsOwnHistogram() {
    ReturnTable table = table(Estimator.EVERY_VISIT, 3);
    ReturnTable copy = table.copy();
    table.add(visits(500));
    assertThat(Arrays.stream(copy.histogram(A).orElseThrow().counts()).sum()).isEqualTo(3);
    assertThat(Arrays.stream(table.histogram(A).orElseThrow().counts()).sum()).isEqualTo(503);
  }

  @Property(tries = 200, seed = "1")
  void histogramPutsEveryReturnInItsBin(@ForAll long seed) {
    Dice dice = new Dice(seed);
    double[] returns =
        dice.doubles(50).map(u -> u < 0.2 ? 0 : Math.tan(3 * u) * (seed % 1000)).toArray();
    ReturnHistogram histogram = new ReturnHistogram(returns[0]);
    Arrays.stream(returns).forEach(histogram::add);
    long[] expected = new long[histogram.counts().length];
    Arrays.stream(returns)
        .forEach(g -> expected[(int) ((g - histogram.low()) / histogram.binWidth())]++);
    assertThat(histogram.counts()).isEqualTo(expected).hasSizeLessThanOrEqualTo(32);
  }

  @ParameterizedTest
  @CsvSource({"5, 2.5706", "10, 2.2281", "30, 2.0423", "1000, 1.9623"})
  void studentAgreesWithTheTables(int degrees, double point) {
    assertThat(ReturnStatistics.student(degrees)).isCloseTo(point, within(0.004));
  }

  @Test
  void largeReturnsDoNotSwampTheirSpread() {
    ReturnStatistics tally = new ReturnStatistics();
    IntStream.of(1, 2, 3).forEach(offset -> tally.add(1e12 + offset, 1));
    assertThat(tally.deviation()).isEqualTo(1);
  }

  @Test
  void playingByHandChecksTheMoves() {
    Episode episode = new Episode(A);
    Simulator simulator = Simulator.of(LOOP);
    Dice dice = new Dice(3);
    assertThatThrownBy(() -> episode.play(simulator, 1, dice)).hasMessageContaining("no action 1");
    while (!episode.ended()) {
      episode.play(simulator, 0, dice);
    }
    assertThat(episode.returns(1)[0]).isEqualTo(episode.length());
    assertThatThrownBy(() -> episode.play(simulator, 0, dice)).hasMessageContaining("has ended");
  }
}

package gridsweep.lesson.prospect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gridsweep.lesson.generation.RandomMap;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ProspectTest {
  /** Route A has mines with σ = 3 and 4, and is worth 7. Route B has one with σ = 5, worth 5. */
  private static final MineField FIELD =
      new MineField(
          new ScoutMoves(RandomMap.world("map = '''\n...\n...'''"), 2),
          List.of(new Mine(1, 0, 0, 6), new Mine(2, 0, 0, 8), new Mine(5, 1, 0, 10)),
          8);

  private static Scouting sent(long luck, Integer... cells) {
    Scouting scouting = new Scouting(FIELD, luck);
    scouting.send(FIELD.path(List.of(cells)));
    return scouting;
  }

  @Test
  void aRoutesMarginIsTwoStandardErrorsOfItsSum() {
    assertThat(new Scouting(FIELD, 1).routes().of(0).margin()).isCloseTo(2 * 5, within(1e-9));
    assertThat(sent(1, 1, 2).routes().of(0).margin()).isCloseTo(2 * 5 / 3.0, within(1e-9));
    assertThat(sent(1, 2, 5).routes().of(0).margin())
        .isCloseTo(2 * Math.hypot(3, 4 / 3.0), within(1e-9));
  }

  @Test
  void aPlanForetellsTheMargins() {
    RouteIntervals planned = new Scouting(FIELD, 1).routesAfter(FIELD.path(List.of(2, 5)));

    assertThat(planned.of(1).margin())
        .isCloseTo(sent(1, 2, 5).routes().of(1).margin(), within(1e-9));
  }

  @Property(tries = 20, seed = "1")
  void aPathsCutIsTheOverlapThatItsPlanRemoves(@ForAll int seed) {
    Scouting scouting = ProspectGenerator.SEARCH.puzzle(7, seed).begin();
    ScoutPaths paths = scouting.field().paths();

    double[] cuts = ScoutStrategy.cuts(scouting);

    for (int path = 0; path < paths.size(); path++) {
      double removed =
          cautiousOverlap(scouting.routes())
              - cautiousOverlap(scouting.routesAfter(paths.get(path)));
      assertThat(cuts[path]).isCloseTo(removed, within(1e-9));
    }
  }

  private static double cautiousOverlap(RouteIntervals routes) {
    return IntStream.range(0, routes.size())
        .mapToDouble(route -> routes.overlap(route, ScoutStrategy.CAUTION))
        .sum();
  }

  @Test
  void aboutNineteenIntervalsInTwentyHoldTheTruth() {
    assertThat(
            IntStream.range(0, 2000)
                .filter(luck -> sent(luck, 1, 2).routes().of(0).covers(7))
                .count())
        .isBetween(1880L, 1950L);
  }

  @Test
  void aMinesDigsDoNotDependOnThoseElsewhere() {
    Scouting later = sent(3, 0, 1);
    later.send(FIELD.path(List.of(4, 5)));

    assertThat(later.mine(2)).isEqualTo(sent(3, 4, 5).mine(2));
  }

  @Test
  void aWrongRouteThatClearsTheOthersByAFlukeIsNoProof() {
    List<Scouting> flukes =
        IntStream.range(0, 20_000)
            .mapToObj(luck -> sent(luck, 1, 2))
            .peek(scouting -> scouting.send(FIELD.path(List.of(2, 5))))
            .filter(scouting -> scouting.routes().rivals().isEmpty())
            .filter(scouting -> scouting.routes().leader() == 1)
            .toList();

    assertThat(flukes).isNotEmpty().noneMatch(Scouting::proved);
  }

  @Property(tries = 18, seed = "1")
  void parIsInReachAndNoObviousRuleReachesIt(
      @ForAll @IntRange(min = 1, max = 9) int level, @ForAll int seed) {
    ProspectPuzzle puzzle = ProspectGenerator.SEARCH.puzzle(level, seed);

    assertThat(ScoutStrategy.REFERENCE.proves(puzzle.begin(), puzzle.par())).isTrue();
    assertThat(
            List.of(
                ScoutStrategy.EVEN,
                ScoutStrategy.WIDEST,
                ScoutStrategy.GREEDY,
                ScoutStrategy.ALONG_ROUTES))
        .noneMatch(rule -> rule.proves(puzzle.begin(), puzzle.par()));
  }

  @Test
  void aSeedKeepsItsPuzzleForGood() {
    assertThat(
            IntStream.rangeClosed(1, 9)
                .mapToObj(level -> ProspectGenerator.SEARCH.puzzle(level, 7))
                .map(puzzle -> puzzle.luck() % 1000))
        .containsExactly(818L, -209L, 908L, -446L, 668L, 472L, -305L, -133L, -32L);
  }
}

package gridsweep.lesson.generation;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.lesson.detour.DetourGenerator;
import gridsweep.lesson.lure.LureGenerator;
import gridsweep.lesson.prospect.ProspectGenerator;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** {@code -Dremake} finds the reserve seeds anew, after a change to a generator. */
class PuzzleSearchTest {
  private static final List<PuzzleSearch<?>> GAMES =
      List.of(LureGenerator.SEARCH, DetourGenerator.SEARCH, ProspectGenerator.SEARCH);
  private static final Path FILE =
      Path.of("src/main/resources/gridsweep/lesson/generation", PuzzleSearch.RESERVE);
  private static final int RESERVE_SEEDS = 100;

  @Test
  void everyReserveSeedGivesAFairPuzzleAtItsFirstDraw() throws IOException {
    if (System.getProperty("remake") != null) {
      remake();
    }
    Properties reserve = reserve();
    for (PuzzleSearch<?> search : GAMES) {
      for (int level = 1; level <= 9; level++) {
        int own = level;
        String name = search.game() + "-" + level;
        assertThat(Stream.of(reserve.getProperty(name).split(" ", -1)).map(Integer::valueOf))
            .as("%s is current; remake it with ./mvnw test -Dtest=PuzzleSearchTest -Dremake", name)
            .hasSize(RESERVE_SEEDS)
            .allMatch(seed -> isFairAtOnce(search, own, seed));
      }
    }
  }

  @Test
  void aSearchThatFindsNothingStopsAtItsLimitAndTakesAReserveSeed() throws IOException {
    AtomicInteger drawn = new AtomicInteger();
    PuzzleSearch<Long> unlucky =
        new PuzzleSearch<>(
            "lure",
            level -> 5,
            level ->
                random ->
                    Optional.of(random.nextLong()).filter(any -> drawn.incrementAndGet() > 5));
    // A remake changes the source file, but not the copy that the search reads.
    Properties built = new Properties();
    try (InputStream file = PuzzleSearch.class.getResourceAsStream(PuzzleSearch.RESERVE)) {
      built.load(file);
    }
    int third = Integer.parseInt(built.getProperty("lure-4").split(" ", -1)[2]);

    long puzzle = unlucky.puzzle(4, RESERVE_SEEDS + 2);

    assertThat(drawn).hasValue(6);
    assertThat(puzzle).isEqualTo(unlucky.puzzle(4, third));
  }

  private static Properties reserve() throws IOException {
    Properties reserve = new Properties();
    reserve.load(new StringReader(Files.readString(FILE)));
    return reserve;
  }

  private static boolean isFairAtOnce(PuzzleSearch<?> search, int level, int seed) {
    return search.firstFair(level, seed, 1).isPresent();
  }

  private static void remake() throws IOException {
    StringBuilder text =
        new StringBuilder("# Seeds whose first draw is a fair puzzle. Made by PuzzleSearchTest.\n");
    for (PuzzleSearch<?> search : GAMES) {
      for (int level = 1; level <= 9; level++) {
        int own = level;
        text.append(
            IntStream.iterate(0, seed -> seed + 1)
                .filter(seed -> isFairAtOnce(search, own, seed))
                .limit(RESERVE_SEEDS)
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(" ", search.game() + "-" + level + " = ", "\n")));
      }
    }
    Files.writeString(FILE, text);
  }
}

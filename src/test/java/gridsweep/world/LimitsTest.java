package gridsweep.world;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsweep.io.BadInputException;
import gridsweep.io.Documents;
import gridsweep.io.Limits;
import gridsweep.io.TextFiles;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
  private static void assertRefused(String name, String text, Limits limits, String message) {
    Worlds worlds = new Worlds(new Samples().with(name, text), limits);
    assertThatThrownBy(() -> worlds.open(name))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void mapsAndTablesPastALimitAreRefused() {
    Limits small = new Limits(3, 40, 200);
    String header = "state,action,next,probability,reward\n";
    assertRefused("a.txt", "SF\nFG", small, "too many cells in the map; the limit is 3");
    assertRefused("a.txt", " ".repeat(201), small, "too many bytes; the limit is 200");
    assertRefused("a.json", "[[],[],[],[]]", small, "too many states");
    assertRefused("a.csv", header + "a,x,b,1,0\nc,x,d,1,0", small, "too many states");
    assertRefused(
        "a.csv", header + "a,x,b,0,0\n".repeat(6), small, "too many rows; the limit is 5");
    assertRefused("maze-4001", "", Limits.DEFAULT, "the limit is 16,000,000");
    assertRefused("lake-999999999", "", Limits.DEFAULT, "the limit is 16,000,000");
  }

  @Test
  void aSmallFileCannotAskForAHugeModel() {
    String everyCellToEveryCell = "map = '" + "j".repeat(20_000) + "'\ntiles.j.jump = 'j'";
    assertRefused("a.toml", everyCellToEveryCell, Limits.DEFAULT, "too many outcomes");
  }

  @ParameterizedTest
  @CsvSource({
    "a.toml, 'a = ', [, ''",
    "a.toml, 'a = ', {a=, ''",
    "a.toml, '', a., a=1",
    "a.toml, [, a., a]",
    "a.json, '', [, ''",
    "a.txt, '', [, ''",
    "a.csv, '', x, ''"
  })
  void deepNestingAndEndlessLinesAreRefused(
      String name, String start, String repeated, String end) {
    assertRefused(name, start + repeated.repeat(100_000) + end, Limits.DEFAULT, name);
  }

  @Test
  void aStreamWithNoEndIsCutOff() {
    InputStream spaces =
        new InputStream() {
          @Override
          public int read() {
            return ' ';
          }
        };
    Documents endless =
        new Samples() {
          @Override
          public InputStream open(String name) {
            return spaces;
          }
        };
    assertThatThrownBy(() -> TextFiles.read(endless, "pipe", new Limits(3, 40, 100_000)))
        .hasMessageContaining("too many bytes");
  }
}

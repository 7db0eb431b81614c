package gridsweep.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class TomlTableTest {
  private static final String LESSON =
      """
      [[stage]]
      mistakes = [{ say = "a" }]
      [[stage]]
      mistakes = [
        { say = "b" },
        # say = "a comment"
        { say = "c" },
        { say = 4 },
        {},
      ]
      hints = [
        "one",
        2,
      ]
      """;

  @Test
  void aLargeFileIsReadWhereverItsBeginningEnds() {
    String rows = "..\\\\.\n".repeat(12_000);
    String list = "  { row = '..#.', n = 1.5e3 }, # a row\n".repeat(2_000);
    for (int shift = 0; shift < 40; shift++) {
      String comment = "#".repeat(shift) + "\n";
      assertThat(TomlTable.parse(comment + "a = [\n" + list + "]", "a").tables("a")).hasSize(2_000);
      if (shift < 6) {
        String toml = comment + "a = \"\"\"\n" + rows + "\"\"\"";
        assertThat(TomlTable.parse(toml, "a").text("a")).hasSize(60_000);
      }
    }
  }

  @Test
  void aLargeFileOfAnotherFormatIsRefusedByItsBeginning() {
    for (String part : List.of("a,b,c\n", "{a,b}")) {
      assertThatThrownBy(() -> TomlTable.parse(part.repeat(5_000_000), "a"))
          .hasMessageStartingWith("a, line 1: this is not valid TOML");
    }
  }

  @Test
  void aFaultInAListNamesItsOwnLine() {
    TomlTable stage = TomlTable.parse(LESSON, "a.toml").tables("stage").get(1);
    List<TomlTable> mistakes = stage.tables("mistakes");
    assertThatThrownBy(() -> mistakes.get(2).text("say")).hasMessageStartingWith("a.toml, line 8:");
    assertThatThrownBy(() -> mistakes.get(3).text("say")).hasMessageStartingWith("a.toml, line 9:");
    assertThatThrownBy(() -> stage.texts("hints")).hasMessageStartingWith("a.toml, line 13:");
    assertThatThrownBy(() -> stage.text("goal")).hasMessageStartingWith("a.toml, line 3:");
  }
}

package gridsweep.table;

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
  void aFaultInAListNamesItsOwnLine() {
    TomlTable stage = TomlTable.parse(LESSON, "a.toml").tables("stage").get(1);
    List<TomlTable> mistakes = stage.tables("mistakes");
    assertThatThrownBy(() -> mistakes.get(2).text("say")).hasMessageStartingWith("a.toml, line 8:");
    assertThatThrownBy(() -> mistakes.get(3).text("say")).hasMessageStartingWith("a.toml, line 9:");
    assertThatThrownBy(() -> stage.texts("hints")).hasMessageStartingWith("a.toml, line 13:");
    assertThatThrownBy(() -> stage.text("goal")).hasMessageStartingWith("a.toml, line 3:");
  }
}

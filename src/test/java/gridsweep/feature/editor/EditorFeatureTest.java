package gridsweep.feature.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gridsweep.command.CommandException;
import gridsweep.command.Confirmation;
import gridsweep.feature.Labs;
import gridsweep.lab.Lab;
import gridsweep.lab.TestLabs;
import gridsweep.lab.runtime.UserContext;
import gridsweep.solver.dp.Solution;
import gridsweep.world.Worlds;
import gridsweep.world.grid.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditorFeatureTest {
  private static Level level(Lab lab) {
    return lab.world().level().orElseThrow();
  }

  private static Lab in(Path folder, String world, String... lines) {
    UserContext host = TestLabs.host(folder);
    return TestLabs.after(Labs.open(host, host.worlds().open(world)), lines);
  }

  @Test
  void aWallKeepsTheValuesAndTheRunMendsThem() {
    Lab lab = TestLabs.in("shortest-path", "run", "paint wall 0..2,1");
    assertThat(TestLabs.value(lab, "0,2")).isEqualTo(-2);
    lab.complete("run");
    assertThat(TestLabs.value(lab, "0,2")).isEqualTo(-8);
  }

  @Test
  void undoInTheEditorTakesBackTheEditWithItsRipple() {
    Lab lab =
        TestLabs.in("shortest-path", "run", "edit", "paint wall 0..2,1", "sweep", "run", "undo");
    assertThat(level(lab)).isEqualTo(Worlds.builtIn("shortest-path").level().orElseThrow());
    assertThat(TestLabs.value(lab, "0,2")).isEqualTo(-2);
    assertThat(lab.hasUnsavedEdits()).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "cliff-walking | paint wall all        | break the level",
        "cliff-walking | paint floor 3,0       | break the level",
        "corridor      | paint wall 5,0        | off the map",
        "corridor      | paint wall 3          | row,column",
        "corridor      | paint wall 0,1 5      | no reward",
        "corridor      | resize 0 4            | out of range",
        "corridor      | arrow north 0,1       | up, right, down, left",
        "frozen-lake   | arrow up 1,1          | episode ends",
        "gambler       | paint wall 0,0        | has no map",
        "gambler       | arrow 9 3             | 1, 2, 3",
        "blackjack     | arrow hit 30..40      | No state"
      })
  void refusesWithTheCauseAndChangesNothing(String world, String line, String cause) {
    Lab lab = TestLabs.in(world);
    assertThatThrownBy(() -> lab.complete(line))
        .isInstanceOf(CommandException.class)
        .hasMessageContaining(cause);
    assertThat(lab.complete("undo")).isEqualTo("There is nothing to undo.");
  }

  @Test
  void aPaintedPolicyHasItsExactValue() {
    Lab lab = TestLabs.inLevel("gamma = 0.5\nmap = \"S..G\"");
    assertThat(lab.complete("arrow left all")).contains("worth 0 from the start; the best is 0.25");
    assertThat(lab.complete("arrow right 0,0..2")).contains("worth 0.25", "optimal everywhere");
    assertThat(lab.experiment().run().description()).contains("evaluate painted");
    lab.complete("arrow none all");
    assertThat(lab.experiment().policy().probability(0, 0)).isEqualTo(0.25);
  }

  @Test
  void aRuleTakesTheNearestStakeSoThatOneLineIsBoldPlay() {
    Lab lab = TestLabs.in("gambler");
    assertThat(lab.complete("arrow 50 all")).contains("optimal everywhere");
  }

  @Test
  void twoRulesPaintTheTextbooksBlackjackPolicy() {
    Lab lab = TestLabs.in("blackjack", "arrow hit all", "arrow stick 20..21");
    Solution exact = PolicyValue.of(lab).policy().solution().orElseThrow();
    // Sutton and Barto, example 5.4.
    assertThat(exact.value(lab.world().state("13,2,soft"))).isCloseTo(-0.27726, within(1e-3));
  }

  @Test
  void aValueSetByHandSpreads() {
    Lab lab = TestLabs.inLevel("gamma = 0.5\nmap = \"S...G\"", "value 0,1 8", "sweep");
    assertThat(TestLabs.value(lab, "0,0")).isEqualTo(4);
  }

  @Test
  void savesWhatReadsBackTheSameAndAsksBeforeReplacingAnotherFile(@TempDir Path folder)
      throws IOException {
    Path other = Files.writeString(folder.resolve("other.toml"), "precious");
    Lab lab = in(folder, "frozen-lake", "resize 5 6", "paint reward 4,* -2.5", "gamma 0.9");
    assertThatThrownBy(() -> lab.complete("save other")).isInstanceOf(Confirmation.class);
    assertThatThrownBy(() -> lab.complete("world corridor")).isInstanceOf(Confirmation.class);
    assertThat(other).hasContent("precious");

    TestLabs.after(lab, "save my lake", "paint exit 0,5 3", "save");
    assertThat(lab.hasUnsavedEdits()).isFalse();
    assertThat(level(in(folder, "my lake.toml"))).isEqualTo(level(lab));

    Files.writeString(folder.resolve("my lake.toml"), "changed elsewhere");
    assertThatThrownBy(() -> lab.complete("save")).isInstanceOf(Confirmation.class);
  }

  @Test
  void savingKeepsEveryCommentOfAHandWrittenLevel(@TempDir Path folder) throws IOException {
    String written =
        """
        # note 1

        # note 2
        gamma = 0.9 # note 3
        step_reward = 0 # note 4
        slip.left = 0.1 # note 5
        map = [
          "S.#", # note 6
          # note 7
          ".ab",
        ]

        [tiles] # note 8
        # note 9
        a = { exit = 1 } # note 10

        [tiles.b]
        exit = -1 # note 11
        # note 12
        """;
    Path file = Files.writeString(folder.resolve("mine.toml"), written);
    Lab lab = in(folder, "mine.toml", "paint wall 1,0", "save force", "gamma 0.8", "save");
    assertThat(Pattern.compile("# note (\\d+)").matcher(Files.readString(file)).results())
        .map(note -> Integer.parseInt(note.group(1)))
        .containsExactlyInAnyOrder(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
    assertThat(file).content().contains("gamma = 0.8", "S.#\n#ab\n");
    assertThat(level(in(folder, "mine.toml"))).isEqualTo(level(lab).withGamma(0.8));
  }

  @Provide
  Arbitrary<List<String>> edits() {
    Arbitrary<Integer> place = Arbitraries.integers().between(0, 3);
    return Arbitraries.oneOf(
            Combinators.combine(Arbitraries.of(Brush.class), place, place)
                .as((brush, row, column) -> "paint " + brush.label() + " " + row + "," + column),
            Arbitraries.of("resize 3 5", "resize 6 4", "arrow down *,1", "value 0,0 3", "sweep"))
        .list()
        .ofMaxSize(10);
  }

  @Property(seed = "4", tries = 40)
  void anyEditedLevelReadsBackAndItsJournalRebuildsIt(@ForAll("edits") List<String> lines) {
    Lab lab = TestLabs.in("four-by-three", "gamma 0.9", "edit");
    for (String line : lines) {
      Level before = level(lab);
      try {
        lab.complete(line);
      } catch (CommandException refused) {
        assertThat(level(lab)).isEqualTo(before);
      }
    }
    assertThat(Level.parse(level(lab).toToml(), "saved")).isEqualTo(level(lab));
    Lab again = TestLabs.in("four-by-three", lab.history().toArray(String[]::new));
    assertThat(level(again)).isEqualTo(level(lab));
    assertThat(again.experiment().values()).isEqualTo(lab.experiment().values());
  }
}

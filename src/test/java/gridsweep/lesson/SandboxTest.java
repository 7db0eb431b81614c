package gridsweep.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsweep.command.CommandException;
import gridsweep.formula.Scope;
import gridsweep.io.BadInputException;
import gridsweep.io.FileDocuments;
import gridsweep.lab.Activity;
import gridsweep.lab.TestLabs;
import gridsweep.lab.runtime.UserContext;
import gridsweep.lesson.attempt.Sandbox;
import gridsweep.lesson.file.FileKey;
import gridsweep.lesson.file.FileText;
import gridsweep.table.TomlTable;
import gridsweep.world.Worlds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What someone else's lesson can and cannot do. */
class SandboxTest {
  private static final String LESSON =
      """
      title = "T"
      world = '%s'
      [[stage]]
      task = "number"
      text = "?"
      answer = "1"
      %s
      """;

  @TempDir private Path home;
  private Path course;
  private UserContext user;

  @BeforeEach
  void makeFolders() throws IOException {
    course = Files.createDirectories(home.resolve("course/maps")).getParent();
    Files.writeString(home.resolve("private.toml"), "map = 'S.G'");
    Files.writeString(course.resolve("maps/lane.toml"), "map = 'S.G'");
    user = TestLabs.host(home);
  }

  private List<String> faults(String world, String more) throws IOException {
    Files.writeString(course.resolve("a.toml"), LESSON.formatted(world, more));
    Lesson lesson = Campaign.read(new FileDocuments(course)).lessons().get(0);
    return new Verifier(lesson, user, (attempt, note) -> true).faults(1);
  }

  @Test
  void aWorldComesOnlyFromTheLessonsFolder() throws IOException {
    Files.createSymbolicLink(course.resolve("maps/link.toml"), home.resolve("private.toml"));
    assertThat(faults("maps/lane.toml", "")).isEmpty();
    for (String name : List.of("../private", "maps/link.toml", home + "/private.toml")) {
      assertThat(faults(name, ""))
          .singleElement()
          .asString()
          .contains("line 2", "outside the folder");
    }
  }

  @Test
  void aChapterListsOnlyLessonsInItsFolder() throws IOException {
    Files.writeString(home.resolve("b.toml"), LESSON.formatted("corridor", ""));
    Files.writeString(
        course.resolve("campaign.toml"), "[[chapter]]\ntitle = 'C'\nlessons = ['../b']");
    assertThatThrownBy(() -> Campaign.read(new FileDocuments(course)))
        .hasMessageContaining("outside the folder");
  }

  @Test
  void aCommandReadsNoneOfThePlayersFiles() throws IOException {
    Files.writeString(home.resolve("mine.csv"), "state,action\nsecret,left\n");
    assertThat(faults("corridor", "setup = 'policy mine.csv'"))
        .singleElement()
        .asString()
        .contains("mine.csv")
        .doesNotContain("secret");
  }

  @Test
  void aWorldCannotGrowPastALessonsLimit() throws IOException {
    assertThat(faults("corridor", "setup = 'resize 100 100'"))
        .singleElement()
        .asString()
        .contains("line 7", "5,000");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0 / 0", "1 / 0"})
  void aCostThatIsNoNumberNeverBecomesAScore(String cost) throws IOException {
    assertThat(faults("corridor", "cost = '" + cost + "'"))
        .singleElement()
        .asString()
        .contains("line 7", "no value");
  }

  @Test
  void oppositeInfinitiesDiffer() throws IOException {
    assertThat(faults("corridor", "gauge = '{if(1 / 0 == -1 / 0, same, 0)}'")).isEmpty();
  }

  @Test
  void aCommandWithNoEndIsGivenUp() {
    Sandbox sandbox =
        new Sandbox(user.waiting(), Worlds.builtIn("blackjack"), Duration.ofMillis(20));
    assertThatThrownBy(() -> sandbox.complete("algorithm q-learning; sweep 1000000000"))
        .isInstanceOf(CommandException.class)
        .hasMessageContaining("\"sweep 1000000000\" takes too long");
    assertThat(sandbox.lab().millisUntilDue()).isEqualTo(Activity.IDLE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      small-gridworld | 0,0        | sweep
      small-gridworld | 0,0        | algorithm policy-iteration; play nothing
      four-by-three   | 0,3        | algorithm q-learning; play values
      four-by-three   | 0,3        | play nothing; go up
      gambler         | 100        | sweep
      gambler         | 0          | algorithm q-learning; sweep
      blackjack       | 13,2,soft  | play nothing; go stick
      """)
  void everyWordGivesAValueOrAFaultWithItsLine(String world, String state, String setup) {
    Sandbox sandbox = Sandbox.open(user, Worlds.builtIn(world));
    sandbox.complete(setup);
    Scope scope = new Scope(sandbox.functions()).with("s", state).with("a", "up");
    FileKey location = new FileKey(TomlTable.parse("goal = ''", "a.toml"), "goal");
    List<String> crashes = new ArrayList<>();
    for (String usage : sandbox.functions().usages()) {
      try {
        FileText.parse("{" + usage + "}", location).shown(scope);
      } catch (BadInputException e) {
        assertThat(e).hasMessageStartingWith("a.toml, line 1");
      } catch (RuntimeException e) {
        crashes.add(usage + ": " + e);
      }
    }
    assertThat(crashes).isEmpty();
  }
}

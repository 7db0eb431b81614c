package gridsweep.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.app.lesson.LessonScreen;
import gridsweep.formula.FunctionTable;
import gridsweep.io.BadInputException;
import gridsweep.lab.TestLabs;
import gridsweep.lab.runtime.UserContext;
import gridsweep.lesson.attempt.RandomPicks;
import gridsweep.lesson.attempt.Sandbox;
import gridsweep.progress.Subject;
import gridsweep.world.Worlds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonFileTest {
  private static final UserContext USER = TestLabs.host(Path.of("levels"));
  private static final String SOUND =
      """
      title = "Corridor"
      world = "corridor"

      [[stage]]
      task = "number"
      vary = { n = "pick([8, 9])" }
      text = "What is 0,{n} worth?"
      answer = "vstar('0,' + n)"

      [[stage]]
      task = "run"
      text = "Stop when the values are right."
      setup = "gamma 0.5"
      goal = "error < 1e-6"
      cost = "sweeps"
      solution = ["until error < 1e-6: sweep", "check"]
      wrong = "sweep; check"
      mistakes = [{ when = "sweeps < 11", say = "Only {sweeps}." }]
      """;

  private static List<String> faults(String toml) {
    try {
      return new Verifier(Lesson.parse(Subject.lesson("a.toml"), toml), USER, LessonScreen::fits)
          .faults(1);
    } catch (BadInputException e) {
      return List.of(String.valueOf(e.getMessage()));
    }
  }

  @Test
  void aSoundLessonHasNoFaults() {
    assertThat(faults(SOUND)).isEmpty();
  }

  @Test
  void aMistypedLevelOfTheLessonsOwnIsNamedOnce() {
    assertThat(faults(SOUND.replace("\"corridor\"", "\"lain\"\nlevels.lane.map = \"S.G\"")))
        .singleElement()
        .asString()
        .contains("line 2", "did you mean lane?");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      "corridor"     | "coridor"       | 2  | corridor
      "number"       | "numbr"         | 5  | number
      0,{n}          | 0,{m}           | 7  | unknown name
      0,{n}          | 0,{n            | 7  | brace
      vstar(         | vstr(           | 8  | did you mean vstar?
      error < 1e-6"  | error = 0"      | 14 | compare with ==
      '0,' + n       | 0,2             | 8  | a cell in quotes
      , "check"]     | ]               | 16 | end it with check
      cost =         | cots =          | 15 | cost
      gamma 0.5      | gama 0.5        | 13 | Did you mean gamma?
      gamma 0.5      | save x          | 13 | cannot use save
      gamma 0.5      | run             | 14 | before the player has done anything
      cost = "sweeps"| unit = "sweeps" | 14 | sweeping on and on
      1e-6: sweep    | 0.1: sweep      | 16 | does not win
      1e-6: sweep    | 0: sweep        | 16 | does not end
      1e-6: sweep    | 1e-6: run       | 16 | does not apply
      "sweep; check" | "sweep 11; check" | 17 | it wins
      sweeps < 11    | sweeps > 11     | 17 | no mistake
      Only {sweeps}. | {range(1, 900)} | 18 | 80×24
      """)
  void aFaultNamesItsLineAndItsCause(String sound, String broken, int line, String cause) {
    assertThat(faults(SOUND.replace(sound, broken)).get(0))
        .startsWith("a.toml, line " + line + ": ")
        .contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      hints    | "Fine."                      | "{nope}"
      setup    | "gamma 0.9"                  | "gama 0.9"
      mistakes | { when = "0", say = "No." }  | { say = "{nope}" }
      mistakes | { when = "0", say = "No." }  | { say = "{range(1, 900)}" }
      """)
  void aFaultInAListNamesTheLineOfItsItem(String key, String sound, String broken) {
    String stage = SOUND.substring(0, SOUND.indexOf("[[stage]]", SOUND.indexOf("task")));
    String foreseen = key.equals("mistakes") ? "{ when = '1', say = 'No.' }" : sound;
    String wrong = key.equals("mistakes") ? "wrong = 'answer 99'" : "";
    String list = String.join(",\n", key + " = [\n" + sound, foreseen, broken, "]\n");
    assertThat(faults(stage + list + wrong)).singleElement().asString().contains("line 13: ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      answer = "1"                  | the task run takes no answer
      choices = [{ text = "A" }]    | the task run takes no choices
      choices = []                  |
      """)
  void aKeyOfAnotherMechanicIsRefused(String line, String fault) {
    assertThat(String.join("", faults(SOUND + line)))
        .isEqualTo(fault == null ? "" : "a.toml, line 19: " + fault);
  }

  @Property(tries = 300, seed = "5")
  void aDamagedFileIsVerifiedOrRefusedByName(@ForAll long seed) {
    Random random = new Random(seed);
    String letters = "{}[]()'\",:;=-+*^.0123456789ns \n\u001b";
    StringBuilder toml = new StringBuilder(SOUND);
    for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
      int at = random.nextInt(toml.length());
      String letter = String.valueOf(letters.charAt(random.nextInt(letters.length())));
      toml.replace(at, at + random.nextInt(3), random.nextBoolean() ? letter : "");
    }
    assertThat(faults(toml.toString()))
        .allSatisfy(fault -> assertThat(fault).startsWith("a.toml").doesNotContain("\u001b"));
  }

  @Test
  void theManualHasEveryWordAndAnExampleThatWorks() throws IOException {
    String manual = Files.readString(Path.of("docs/lessons.md"));
    FunctionTable functions =
        new RandomPicks(0, 0).addTo(Sandbox.open(USER, Worlds.builtIn("corridor")).functions());
    assertThat(functions.usages())
        .allSatisfy(usage -> assertThat(manual).contains("`" + usage + "`"));
    int start = manual.indexOf("```toml") + "```toml".length();
    assertThat(faults(manual.substring(start, manual.indexOf("```", start)))).isEmpty();
  }
}

package gridsweep.ssh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import gridsweep.ssh.Door.Judge;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DoorTest {
  private static final String PASSWORD = "correct horse";

  private Classroom classroom;
  private Door door;

  @BeforeEach
  void open(@TempDir Path folder) throws IOException {
    classroom = Classroom.openOrStart(folder);
    door = new Door(classroom, new AuthorizedKeys(null, line -> {}), line -> {});
  }

  @AfterEach
  void close() throws IOException {
    classroom.close();
  }

  private Judge judge(String name) throws IOException, Refusal {
    return door.questions(name, null).judge();
  }

  private static void assertRefused(Judge judge, String reason, String... answers) {
    assertThatThrownBy(() -> judge.admit(List.of(answers)))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(reason);
  }

  @Test
  void refusesBadNamesAndPasswords() throws Exception {
    for (String name : List.of("YOUR-NAME", "", "=1+1", "a\033b", "аda", "a".repeat(33))) {
      assertThatThrownBy(() -> judge(name)).hasMessageContaining("a name of your own");
    }
    String code = classroom.code();
    assertRefused(judge("ada"), "class code", "", PASSWORD, PASSWORD);
    assertRefused(judge("ada"), "differ", code, PASSWORD, "other");
    assertRefused(judge("ada"), "8 to 72", code, "short", "short");
    assertRefused(judge("ada"), "8 to 72", code, "x".repeat(73), "x".repeat(73));
    assertRefused(judge("ada"), "whole class", code, code, code);
  }

  @Test
  void afterABadPasswordTheVisibleCodePromptIsNotAskedAgain() throws Exception {
    List<String> mistyped = List.of(classroom.code(), PASSWORD, "other");
    Door.Questions next =
        catchThrowableOfType(Refusal.class, () -> judge("ada").admit(mistyped)).followUp();
    assertThat(next.prompts()).hasSize(2).allMatch(prompt -> prompt.contains("password"));
    assertThat(next.judge().admit(List.of(PASSWORD, PASSWORD)).player().name()).isEqualTo("ada");
    List<String> noCode = List.of("wrong", PASSWORD, "other");
    assertThat(catchThrowableOfType(Refusal.class, () -> judge("bo").admit(noCode)).followUp())
        .isNull();
  }

  @Test
  void theFirstToAnswerKeepsAName() throws Exception {
    Judge slower = judge("ada");
    judge("Ada").admit(List.of(classroom.code(), PASSWORD, PASSWORD));
    assertRefused(slower, "just been taken", classroom.code(), "another one", "another one");
    assertRefused(judge("ada"), "not the password", classroom.code());
    assertRefused(judge("ada"), "not the password", "");
  }

  @Test
  void onlyItsResetCodeOpensAResetNameAndOnlyOnce() throws Exception {
    judge("ada").admit(List.of(classroom.code(), PASSWORD, PASSWORD));
    Judge askedBefore = judge("ada");
    String code = classroom.reset("ada");
    assertRefused(askedBefore, "not the password", PASSWORD);
    Judge reset = judge("ada");
    assertRefused(reset, "not the reset code", classroom.code(), PASSWORD, PASSWORD);
    reset.admit(List.of(code, PASSWORD, PASSWORD));
    assertRefused(reset, "not the reset code", code, PASSWORD, PASSWORD);
  }

  @Test
  void guessesAreSpacedForOneNameAtOneAddress() {
    Guesses guesses = new Guesses();
    assertThat(IntStream.range(0, 9).mapToLong(i -> guesses.book("lab", "Ada", 0) / 100))
        .containsExactly(0L, 0L, 0L, 10L, 30L, 70L, 150L, 310L, 470L);
    assertThat(guesses.book("lab", "ada", 0)).isEqualTo(-1);
    assertThat(guesses.book("lab", "bo", 0)).isZero();
    assertThat(guesses.book("home", "ada", 0)).isZero();
    assertThat(guesses.book("lab", "ada", 63_000)).isZero();
  }
}

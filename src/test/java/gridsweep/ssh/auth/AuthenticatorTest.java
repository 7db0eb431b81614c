package gridsweep.ssh.auth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import gridsweep.progress.Store;
import gridsweep.ssh.auth.LoginForm.AnswerVerifier;
import gridsweep.ssh.classroom.Classroom;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuthenticatorTest {
  private static final String PASSWORD = "correct horse";

  private Classroom classroom;
  private LoginForms forms;

  @BeforeEach
  void open(@TempDir Path folder) throws IOException {
    classroom = Classroom.openOrStart(folder);
    Store store = classroom.store();
    forms =
        new LoginForms(
            classroom,
            new Authenticator(
                store, new AuthorizedKeys(null, line -> {}), new PlayerKeys(store, line -> {})),
            false);
  }

  @AfterEach
  void close() throws IOException {
    classroom.close();
  }

  private AnswerVerifier verifier(String name) throws IOException, LoginRefusedException {
    return forms.formFor(name, null).verifier();
  }

  private static void assertRefused(AnswerVerifier verifier, String reason, String... answers) {
    assertThatThrownBy(() -> verifier.verify(List.of(answers)))
        .isInstanceOf(LoginRefusedException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void refusesBadNamesAndPasswords() throws Exception {
    for (String name : List.of("YOUR-NAME", "", "=1+1", "a\033b", "аda", "a".repeat(33))) {
      assertThatThrownBy(() -> verifier(name)).hasMessageContaining("a name of your own");
    }
    String code = classroom.code();
    assertRefused(verifier("ada"), "class code", "", PASSWORD, PASSWORD);
    assertRefused(verifier("ada"), "differ", code, PASSWORD, "other");
    assertRefused(verifier("ada"), "8 to 72", code, "short", "short");
    assertRefused(verifier("ada"), "8 to 72", code, "x".repeat(73), "x".repeat(73));
    assertRefused(verifier("ada"), "whole class", code, code, code);
  }

  @Test
  void afterABadPasswordTheVisibleCodePromptIsNotAskedAgain() throws Exception {
    List<String> mistyped = List.of(classroom.code(), PASSWORD, "other");
    LoginForm next =
        catchThrowableOfType(LoginRefusedException.class, () -> verifier("ada").verify(mistyped))
            .followUp();
    assertThat(next.prompts()).hasSize(2).allMatch(prompt -> prompt.contains("password"));
    assertThat(next.verifier().verify(List.of(PASSWORD, PASSWORD)).player().name())
        .isEqualTo("ada");
    List<String> noCode = List.of("wrong", PASSWORD, "other");
    assertThat(
            catchThrowableOfType(LoginRefusedException.class, () -> verifier("bo").verify(noCode))
                .followUp())
        .isNull();
  }

  @Test
  void theFirstToAnswerKeepsAName() throws Exception {
    AnswerVerifier slower = verifier("ada");
    verifier("Ada").verify(List.of(classroom.code(), PASSWORD, PASSWORD));
    assertRefused(slower, "just been taken", classroom.code(), "another one", "another one");
    assertRefused(verifier("ada"), "not the password", classroom.code());
    assertRefused(verifier("ada"), "not the password", "");
  }

  @Test
  void onlyItsResetCodeOpensAResetNameAndOnlyOnce() throws Exception {
    verifier("ada").verify(List.of(classroom.code(), PASSWORD, PASSWORD));
    AnswerVerifier askedBefore = verifier("ada");
    String code = classroom.reset("ada");
    assertRefused(askedBefore, "not the password", PASSWORD);
    AnswerVerifier reset = verifier("ada");
    assertRefused(reset, "not the reset code", classroom.code(), PASSWORD, PASSWORD);
    reset.verify(List.of(code, PASSWORD, PASSWORD));
    assertRefused(reset, "not the reset code", code, PASSWORD, PASSWORD);
  }

  @Test
  void guessesAreSpacedForOneNameAtOneAddress() {
    LoginThrottle guesses = new LoginThrottle();
    assertThat(IntStream.range(0, 9).mapToLong(i -> guesses.delayFor("lab", "Ada", 0) / 100))
        .containsExactly(0L, 0L, 0L, 10L, 30L, 70L, 150L, 310L, 470L);
    assertThat(guesses.delayFor("lab", "ada", 0)).isEqualTo(-1);
    assertThat(guesses.delayFor("lab", "bo", 0)).isZero();
    assertThat(guesses.delayFor("home", "ada", 0)).isZero();
    assertThat(guesses.delayFor("lab", "ada", 63_000)).isZero();
  }
}

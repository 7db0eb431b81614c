package gridsweep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gridsweep.cli.process.ExitStatus;
import gridsweep.lesson.challenge.Challenge;
import gridsweep.progress.Player;
import gridsweep.progress.PlayerProgress;
import gridsweep.progress.PlayerResult;
import gridsweep.progress.Store;
import gridsweep.progress.Subject;
import gridsweep.ssh.classroom.Classroom;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassCommandsTest {
  private static final LocalDate YESTERDAY = LocalDate.now().minusDays(1);

  private Shell shell;
  private Classroom classroom;

  @BeforeEach
  void teach(@TempDir Path folder) throws IOException {
    shell = new Shell(folder);
    classroom = Classroom.openOrStart(folder.resolve("home/class"));
    Store store = classroom.store();
    PlayerProgress ada = store.progress(store.findOrAdd("ada"));
    ada.add(Subject.lesson("a"), PlayerResult.ATTEMPT);
    ada.add(Subject.lesson("a"), PlayerResult.winning(3, -6));
    ada.add(Subject.lesson("b"), PlayerResult.ATTEMPT);
    ada.add(Subject.lesson("b"), PlayerResult.ATTEMPT);
    ada.add(Subject.lesson("b"), PlayerResult.HINT.plus(PlayerResult.SHOWN));
    ada.add(Subject.lesson("b"), PlayerResult.reaching(1));
    ada.add(Subject.challenge("X"), PlayerResult.winning(3, 0));
    ada.add(Subject.challenge(Challenge.daily(YESTERDAY).code()), PlayerResult.winning(2, 70));
    store.progress(store.findOrAdd("bo")).add(Subject.lesson("a"), PlayerResult.SKIP);
    store.findOrAdd("=1+1");
  }

  @AfterEach
  void close() throws IOException {
    classroom.close();
  }

  @Test
  void csvHasARowForEachPlayerAndLessonAndNoFormula() {
    assertThat(shell.run("report --format csv").out().lines())
        .containsExactly(
            "player,lesson,status,stars,attempts,hints,stage,score,misses,shown",
            "'=1+1,,not started,0,0,0,,,0,0",
            "ada,a,finished,3,1,0,,-6,0,0",
            "ada,b,stuck,0,2,1,2,,0,1",
            "bo,a,skipped,0,0,0,1,,0,0");
  }

  /** The file was written by a server of release a1e8505, and is never to be remade. */
  @Test
  void aClassOfVersionOneOpensWhole(@TempDir Path old) throws IOException {
    try (InputStream served = getClass().getResourceAsStream("class-version-1.db")) {
      Files.copy(served, old.resolve("class.db"));
    }
    assertThat(shell.run("report --format csv --data " + old).out())
        .contains("ada,backup,stuck,0,1,1,2,,0,0");
    try (Classroom upgraded = Classroom.open(old)) {
      Store store = upgraded.store();
      Player ada = store.player("ada").orElseThrow();
      assertThat(upgraded.code()).isEqualTo("h2ke-vwx2-vbb2");
      assertThat(store.documents(ada, 1, 1000).names()).containsExactly("mine.toml");
      assertThat(store.challenges(ada).get("W3-9CHCX").score()).isEqualTo(83);
      assertThat(store.challenges(ada).get("S3-9CHCZ").shown()).isEqualTo(1);
    }
  }

  @Test
  void lessonsComeMostStuckFirst() {
    JsonNode report = shell.run("report --data home/class --format json").json();
    assertThat(report.path("lessons").findValuesAsText("lesson")).containsExactly("b", "a");
    assertThat(report.path("players").findValuesAsText("attempts")).containsExactly("0", "3", "0");
    assertThat(shell.run("report --summary").out()).containsPattern("ada +1 +1 +0 +3 +3 +1");
  }

  @Test
  void dailyChallengesAreListedByDay() {
    JsonNode daily = shell.run("report --format json").json().path("daily");
    assertThat(daily.findValuesAsText("day")).containsExactly(YESTERDAY.toString());
    assertThat(daily.findValuesAsText("stars")).containsExactly("2");
  }

  @Test
  void managesAClassThatIsOpenElsewhere() throws IOException {
    String old = classroom.code();
    assertThat(shell.run("serve --new-code").out()).contains(classroom.code()).doesNotContain(old);
    assertThat(shell.run("serve --reset ada").out()).containsPattern("\\w{4}-\\w{4}-\\w{4}");
    assertThat(shell.run("serve --remove bo").status()).isZero();
    assertThat(classroom.store().player("bo")).isEmpty();
  }

  @Test
  void namesWhatIsWrong() throws IOException {
    assertRefused("report --data nowhere", "there is no class in");
    assertRefused("serve --remove adda", "did you mean ada?");
    assertRefused("serve --new-code --remove ada", "at a time");
    assertRefused("serve --port 70000", "--port must be");
    assertRefused("serve --port 0 --folder nowhere", "no such folder");
    assertRefused("serve --port 0 --authorized-keys nowhere", "no such readable file");
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      assertRefused("serve --port " + taken.getLocalPort(), "cannot listen");
    }
  }

  private void assertRefused(String command, String cause) {
    Shell.Output output = shell.run(command);
    assertThat(output.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(output.err()).contains(cause);
  }
}

package gridsweep.ssh;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.app.assembly.App;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DraftsOverSshTest extends ServerFixture {
  DraftsOverSshTest() {
    launcher =
        (terminal, host, progress, syllabus, limit) -> new App(terminal, host, null).run(limit);
  }

  private Student window(String name, KeyPair key) throws Exception {
    Student student = connect(name);
    assertThat(student.logIn(key, classroom.code())).isTrue();
    return student.play();
  }

  @Test
  void aDraftOutlivesARestartAndIsItsOwnersAlone() throws Exception {
    KeyPair key = Student.newKey();
    window("ada", key).type(":paint wall 1,1\r").awaitOnScreen("Painted");
    restart();
    joined("bo").play().type(":drafts\r").awaitOnScreen("drafts.");
    window("ada", key).awaitOnScreen("edited").type("\r").awaitOnScreen("Restored");
    classroom.remove("ada");
    try (Stream<Path> files = Files.walk(folder)) {
      assertThat(files).noneMatch(file -> file.toString().endsWith(".draft"));
    }
  }

  @Test
  void anIdlePlayerIsWarnedEvenAtThePromptAndKeepsADraft() throws Exception {
    KeyPair key = Student.newKey();
    idle = Duration.ofSeconds(4);
    restart();
    Student ada = window("ada", key).type(":arrow up all\r:");
    assertThat(ada.await("closes").await(RESTORED + "Closed because").exitStatus()).isOne();
    idle = Duration.ofHours(1);
    restart();
    window("ada", key).awaitOnScreen("arrows");
  }
}

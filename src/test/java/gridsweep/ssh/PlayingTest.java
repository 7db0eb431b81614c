package gridsweep.ssh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsweep.io.Documents;
import gridsweep.progress.Store;
import gridsweep.ssh.classroom.ClassDocuments;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.KeyPair;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.sshd.client.channel.ChannelShell;
import org.apache.sshd.client.channel.ClientChannel;
import org.apache.sshd.client.channel.ClientChannelEvent;
import org.apache.sshd.common.util.net.SshdSocketAddress;
import org.apache.sshd.core.CoreModuleProperties;
import org.junit.jupiter.api.Test;

class PlayingTest extends ServerFixture {
  @Test
  void sizeAndColoursFollowTheClient() throws Exception {
    Student ada = joined("ada");
    ChannelShell shell = ada.shell();
    shell.setEnv("COLORTERM", "truecolor");
    shell.setEnv("COLUMNS", "wide");
    ada.open(shell).await("80x24/TRUE");
    shell.sendWindowChange(120, 40);
    ada.await("120x40");
    joined("bo").play().await("80x24/INDEXED");
  }

  @Test
  void thereIsNothingButTheGame() throws Exception {
    Student ada = joined("ada");
    ada.open(ada.session.createExecChannel("true")).await("has no shell");
    assertThat(ada.exitStatus()).isEqualTo(2);
    ChannelShell blind = ada.shell();
    blind.setUsePty(false);
    assertThat(ada.open(blind).await("needs a terminal").shown()).doesNotContain("\033");
    Student bo = joined("bo");
    SshdSocketAddress own = new SshdSocketAddress("127.0.0.1", server.port());
    assertThatThrownBy(
            () -> bo.session.createDirectTcpipChannel(own, own).open().verify(Student.PATIENCE))
        .isInstanceOf(IOException.class);
    assertThatThrownBy(
            () -> bo.session.startRemotePortForwarding(new SshdSocketAddress("127.0.0.1", 0), own))
        .isInstanceOf(IOException.class);
    CoreModuleProperties.REQUEST_SUBSYSTEM_REPLY.set(bo.session, true);
    ClientChannel sftp = bo.session.createSubsystemChannel("sftp");
    sftp.open();
    assertThat(sftp.waitFor(List.of(ClientChannelEvent.CLOSED), Student.PATIENCE))
        .contains(ClientChannelEvent.CLOSED);
  }

  @Test
  void onlyTheOfferedWorldsCanBeOpened() throws Exception {
    Files.writeString(folder.resolve("offered/week.toml"), "map = 'S.G'");
    Path outside = Files.writeString(folder.resolve("exam.toml"), "map = 'S..G'");
    Student ada = joined("ada").play();
    ada.type(":week\r").await("states=3");
    ada.type(":../exam.toml\r:" + outside + "\r:maze-11\r").await("too_many_cells");
    assertThat(ada.shown()).doesNotContain("states=4");
  }

  @Test
  void lessonsAreNotAmongTheFilesOnOffer() throws Exception {
    Files.writeString(folder.resolve("offered/week.toml"), "map = 'S.G'");
    Files.writeString(folder.resolve("offered/quiz.toml"), "[[stage]]\nanswer = '7'");
    Store store = classroom.store();
    Documents files =
        new ClassDocuments(
            store.documents(store.findOrAdd("ada"), 1, 1), folder.resolve("offered"), null);
    assertThat(files.names()).containsExactly("week.toml");
    assertThatThrownBy(() -> files.open("quiz.toml")).isInstanceOf(NoSuchFileException.class);
  }

  @Test
  void aCrashEndsOnlyItsOwnRun() throws Exception {
    Student bo = joined("bo").play();
    Student ada = joined("ada").play().type("x").await(RESTORED + "Sorry");
    assertThat(ada.exitStatus()).isOne();
    bo.type("w").await("stars=3");
    assertThat(log).anyMatch(line -> line.contains("a crash"));
  }

  @Test
  void aDroppedConnectionKeepsWhatWasEarned() throws Exception {
    KeyPair key = Student.newKey();
    try (Student ada = connect("ada")) {
      assertThat(ada.logIn(key, classroom.code())).isTrue();
      ada.play().type("w").await("stars=3");
    }
    Student again = connect("ada");
    assertThat(again.logIn(key)).isTrue();
    again.play().await("ada/stars=3");
    restart();
    assertThat(log)
        .anyMatch(line -> line.contains("connection was lost"))
        .noneMatch(line -> line.contains("error"));
  }

  @Test
  void aFullServerRefusesButAThirdWindowReplacesTheFirst() throws Exception {
    players = 2;
    restart();
    KeyPair key = Student.newKey();
    List<Student> windows = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      Student window = connect("ada");
      assertThat(window.logIn(key, classroom.code())).isTrue();
      windows.add(window.play().await("ada/"));
    }
    windows.get(0).await(RESTORED + "You have opened gridsweep in another window.");
    joined("bo").play().await("The server is full.");
  }

  @Test
  void anIdlePlayerGetsANotice() throws Exception {
    idle = Duration.ofMillis(1);
    restart();
    assertThat(joined("ada").play().await(RESTORED + "Closed because no key").exitStatus()).isOne();
  }
}

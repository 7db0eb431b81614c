package gridsweep.ssh;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.app.Event;
import gridsweep.app.UserTerminal;
import gridsweep.io.BadInputException;
import gridsweep.lab.runtime.UserContext;
import gridsweep.progress.PlayerProgress;
import gridsweep.progress.PlayerResult;
import gridsweep.progress.Subject;
import gridsweep.ssh.classroom.Classroom;
import gridsweep.ssh.classroom.ServerSettings;
import gridsweep.ssh.session.AppLauncher;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.theme.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.sshd.client.SshClient;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A server on loopback, with a small launcher that shows what its player has been given. */
abstract class ServerFixture {
  static final String RESTORED = "\033[?1049l";

  @TempDir Path folder;
  final List<String> log = new CopyOnWriteArrayList<>();
  Duration idle = Duration.ofHours(1);
  Duration reconnect = Duration.ofMinutes(15);
  Path roster;
  int players = 10;
  int states = 100;
  AppLauncher launcher =
      (terminal, host, progress, syllabus, limit) -> play(terminal, host, progress);
  SshClient client;
  Classroom classroom;
  ClassServer server;

  @BeforeEach
  void startAll() throws IOException {
    Files.createFile(folder.resolve("keys"));
    Files.createDirectory(folder.resolve("offered"));
    client = Student.client();
    start();
  }

  void start() throws IOException {
    classroom = Classroom.openOrStart(folder.resolve("class"));
    ServerSettings settings =
        new ServerSettings(
            "127.0.0.1",
            0,
            folder.resolve("keys"),
            roster,
            folder.resolve("offered"),
            players,
            states,
            idle,
            reconnect);
    server = ClassServer.start(classroom, settings, launcher, log::add);
  }

  void restart() throws IOException {
    server.close();
    classroom.close();
    start();
  }

  @AfterEach
  void stopAll() throws IOException {
    client.stop();
    server.close();
    classroom.close();
  }

  void awaitLog(String text) throws InterruptedException {
    long deadline = System.nanoTime() + Student.PATIENCE.toNanos();
    while (log.stream().noneMatch(line -> line.contains(text)) && System.nanoTime() < deadline) {
      Thread.sleep(10);
    }
    assertThat(log).anyMatch(line -> line.contains(text));
  }

  Student connect(String name) throws IOException {
    return new Student(client, server.port(), name);
  }

  Student joined(String name) throws IOException, GeneralSecurityException {
    Student student = connect(name);
    assertThat(student.logIn(Student.newKey(), classroom.code())).isTrue();
    return student;
  }

  private static void play(UserTerminal terminal, UserContext host, PlayerProgress progress) {
    String result = "";
    for (int row = 0; ; row++) {
      // Each frame uses a new row and no spaces, so that its text is sent whole.
      Canvas canvas = terminal.frame();
      String status =
          String.join(
              "/",
              progress.name(),
              "stars=" + progress.lesson("one").stars(),
              canvas.width() + "x" + canvas.height(),
              terminal.look().colours().name(),
              result);
      canvas.text(0, row % 2, status.replace(' ', '_'), Role.PLAIN);
      terminal.show();
      Event event = terminal.next(UserTerminal.FOREVER);
      switch (event instanceof Event.Key key ? key.name() : event.toString()) {
        case "w" -> progress.add(Subject.lesson("one"), PlayerResult.winning(3, 0));
        case "x" -> throw new IllegalStateException("a crash");
        case ":" ->
            result = open(host, terminal.readLine(":", "", text -> List.of()).orElseThrow());
        case "q", "CLOSED" -> {
          return;
        }
        default -> {}
      }
    }
  }

  private static String open(UserContext host, String name) {
    try {
      return "states=" + host.worlds().open(name).model().states();
    } catch (BadInputException e) {
      return e.getMessage();
    }
  }
}

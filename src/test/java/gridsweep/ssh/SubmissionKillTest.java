package gridsweep.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.progress.CourseTables;
import gridsweep.progress.Player;
import gridsweep.ssh.classroom.Classroom;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.apache.sshd.client.SshClient;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Kills a server while files are handed in. {@code -Dkills=100} makes a long run of it. */
@Timeout(3600)
class SubmissionKillTest {
  private static final int STUDENTS = 4;

  @TempDir Path folder;
  private final SshClient client = Student.client();
  private final Set<String> acknowledged = ConcurrentHashMap.newKeySet();

  @AfterEach
  void stop() {
    client.stop();
  }

  @Test
  void noAcknowledgedFileIsLost() throws Exception {
    Random random = new Random(19);
    int kills = Integer.getInteger("kills", 1);
    int inTransaction = 0;
    for (int kill = 0; kill < kills; kill++) {
      handInUntilKilled(kill, random.nextInt(100));
      inTransaction += Files.exists(folder.resolve("class/class.db-journal")) ? 1 : 0;
    }
    Set<String> stored = new HashSet<>();
    try (Classroom classroom = Classroom.open(folder.resolve("class"))) {
      CourseTables course = classroom.store().course();
      for (Player player : classroom.store().players()) {
        for (CourseTables.Submission submission : course.submissions(player)) {
          stored.add(new String(course.content(submission), UTF_8));
        }
      }
    }
    assertThat(stored).isNotEmpty().containsAll(acknowledged);
    System.out.printf(
        Locale.ROOT,
        "%d kills, %d inside a transaction; %d files acknowledged, none lost.%n",
        kills,
        inTransaction,
        acknowledged.size());
  }

  private void handInUntilKilled(int round, long millis) throws Exception {
    Process server =
        ServerProcess.start(folder, "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC", STUDENTS);
    ExecutorService students = Executors.newFixedThreadPool(STUDENTS);
    CountDownLatch underWay = new CountDownLatch(STUDENTS);
    try (BufferedReader announcement = server.inputReader()) {
      int port = Integer.parseInt(ServerProcess.find(announcement, "-p (\\d+)"));
      String code = ServerProcess.find(announcement, "Class code: (.*)");
      for (int i = 0; i < STUDENTS; i++) {
        String name = "s" + round + "-" + i;
        Student student = new Student(client, port, name);
        assertThat(student.logIn(Student.newKey(), code)).isTrue();
        students.submit(() -> handIn(student, name, underWay));
      }
      assertThat(underWay.await(Student.PATIENCE.toSeconds(), TimeUnit.SECONDS)).isTrue();
      Thread.sleep(millis);
    } finally {
      server.destroyForcibly().waitFor();
      students.shutdown();
    }
    assertThat(students.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
  }

  /** Files that cannot be read are the quickest to check, so more kills fall inside a write. */
  private int handIn(Student student, String name, CountDownLatch underWay) throws IOException {
    for (int version = 0; ; version++) {
      String content = "Notes of " + name + "v" + version;
      if (!student.command("submit hw1/values", content).contains("Recorded as")) {
        return version;
      }
      acknowledged.add(content);
      underWay.countDown();
    }
  }
}

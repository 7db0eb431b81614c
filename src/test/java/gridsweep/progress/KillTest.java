package gridsweep.progress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills a process while it saves. {@code -Dkills=100} makes a long run of it. */
class KillTest {
  @TempDir Path folder;

  /** Saves without pause, and acknowledges each save. */
  public static void main(String[] arguments) {
    PlayerProgress progress = PlayerProgress.local(Path.of(arguments[0]));
    while (progress.notice().isEmpty()) {
      System.out.println(progress.result(Subject.challenge("X")).attempts());
      progress.save(
          new ProgressChange()
              .add(Subject.challenge("X"), PlayerResult.winning(3, 0).plus(PlayerResult.ATTEMPT))
              .add(Subject.mode("walk", 1), PlayerResult.winning(3, 0).plus(PlayerResult.ATTEMPT)));
    }
  }

  @Test
  void nothingAcknowledgedIsLost() throws IOException, InterruptedException {
    Random random = new Random(9);
    for (int kill = 0; kill < Integer.getInteger("kills", 2); kill++) {
      int acknowledged = saveUntilKilled(random.nextInt(20_000_000));
      PlayerProgress survivor = PlayerProgress.local(folder);
      assertThat(survivor.notice()).isEmpty();
      assertThat(survivor.result(Subject.challenge("X")).attempts())
          .isBetween(acknowledged, acknowledged + 1)
          .isEqualTo(survivor.result(Subject.mode("walk", 1)).attempts());
    }
  }

  private int saveUntilKilled(long nanos) throws IOException, InterruptedException {
    Process saver =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Dorg.sqlite.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                KillTest.class.getName(),
                folder.toString())
            .start();
    try (BufferedReader acknowledgements = saver.inputReader()) {
      acknowledgements.readLine();
      int first = Integer.parseInt(acknowledgements.readLine());
      LockSupport.parkNanos(nanos);
      // Unlike the Process's own method, this leaves the pipe open to be read.
      saver.toHandle().destroyForcibly();
      saver.waitFor();
      return acknowledgements.lines().mapToInt(Integer::parseInt).max().orElse(first);
    } finally {
      saver.destroyForcibly();
    }
  }
}

package gridsweep.ssh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsweep.solver.TurnTaker;
import gridsweep.ssh.connection.FlowControlledLink;
import gridsweep.ssh.limits.CpuScheduler;
import gridsweep.ssh.limits.DaemonThreads;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SharingTest {
  private final ScheduledExecutorService timer = DaemonThreads.scheduler("test");
  private final CpuScheduler cpu = new CpuScheduler(2, Duration.ofMillis(50), timer);
  private final List<Runnable> acks = new ArrayList<>();
  private final FlowControlledLink link =
      new FlowControlledLink(
          InputStream.nullInputStream(), OutputStream.nullOutputStream(), acks::add);

  @AfterEach
  void stop() {
    timer.shutdownNow();
  }

  @Test
  void aRunawayTaskIsInterruptedAndTheNextOneRuns() throws Exception {
    FutureTask<Long> runaway =
        new FutureTask<>(
            () -> {
              new CountDownLatch(1).await();
              return 0L;
            });
    FutureTask<Boolean> next = new FutureTask<>(() -> Thread.currentThread().isInterrupted());
    try (CpuScheduler.BackgroundExecutor background = cpu.background()) {
      background.execute(runaway);
      background.execute(next);
      assertThatThrownBy(runaway::get).hasCauseInstanceOf(InterruptedException.class);
      assertThat(next.get()).isFalse();
    }
  }

  @Test
  void longTasksTakeTurns() throws Exception {
    CpuScheduler patient = new CpuScheduler(2, Duration.ofMinutes(1), timer);
    // Each task ends only once the others have begun, so none can run to its end first.
    CountDownLatch begun = new CountDownLatch(3);
    CountDownLatch ended = new CountDownLatch(3);
    for (int player = 0; player < 3; player++) {
      patient
          .background()
          .execute(
              () -> {
                begun.countDown();
                while (begun.getCount() > 0) {
                  ((TurnTaker) Thread.currentThread()).yieldTurn();
                }
                ended.countDown();
              });
    }
    assertThat(ended.await(30, TimeUnit.SECONDS)).isTrue();
  }

  @Test
  void aStuckSliceDoesNotHoldTheOthers() {
    CompletableFuture<Boolean> other = new CompletableFuture<>();
    cpu.runSlice(
        () -> {
          new Thread(() -> cpu.runSlice(() -> other.complete(true))).start();
          assertThat(other.join()).isTrue();
        });
  }

  @Test
  void animationWaitsForTheClientToCatchUp() throws IOException {
    link.send(new byte[7000]);
    link.send(new byte[1]);
    assertThat(link.millisUntilNextFrame()).isGreaterThanOrEqualTo(30);
    assertThat(acks).hasSize(1);
    acks.get(0).run();
    assertThat(link.millisUntilNextFrame()).isLessThan(5);
  }

  @Test
  void nothingMoreIsQueuedForAStalledClient() throws IOException {
    link.send(new byte[100_000]);
    new Thread(link::disconnect).start();
    assertThatThrownBy(() -> link.send(new byte[1])).hasMessageContaining("stopped reading");
  }
}

package gridsweep.app;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.app.lab.screen.LabScreen;
import gridsweep.command.Command;
import gridsweep.feature.Labs;
import gridsweep.lab.Lab;
import gridsweep.lab.runtime.UserContext;
import gridsweep.terminal.ScriptedTerminal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.apache.commons.lang3.ThreadUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WaitingLoopTest {
  private static final String WORLD = "maze-100";

  private final UserContext user = UserContext.alone(Path.of("levels"));
  private final ScriptedTerminal terminal = new ScriptedTerminal();
  private final Navigator navigator = new Navigator(terminal, this::openLab);
  private final EventLoop loop = new EventLoop(terminal, navigator, Runnable::run);
  private final Lab lab = Labs.open(user.withLoop(loop.forLab()), user.worlds().open(WORLD));

  private Screen openLab(Navigator self) {
    return new LabScreen(self, lab);
  }

  @AfterEach
  void close() {
    lab.close();
  }

  @Test
  void commandsTypedAheadOfASlowOneGiveWhatTheyWouldOneByOne() {
    assertSameAsOneByOne(
        "slip 0.3",
        "policy optimal",
        "step 7",
        "slip 0.5",
        "order random",
        "undo",
        "undo",
        "undo",
        "redo",
        "redo",
        "paint wall 3,3",
        "backup 5,5",
        "step 2");
  }

  @Test
  void aPlanMadeInTheBackgroundGivesTheSameValues() {
    assertSameAsOneByOne("algorithm certainty-equivalence", "step 9", "undo", "redo", "gamma 0.9");
  }

  private void assertSameAsOneByOne(String... lines) {
    navigator.showLab();
    try (Lab oneByOne = Labs.open(user.waiting(), user.worlds().open(WORLD))) {
      List.of(lines).forEach(oneByOne::complete);
      terminal.putBack(List.of(lines).stream().<Event>map(Event.Entered::new).toList());
      settle();
      assertThat(lab.history()).isEqualTo(oneByOne.history());
      assertThat(lab.experiment().values()).isEqualTo(oneByOne.experiment().values());
    }
  }

  @Test
  void lookingWorksDuringAJobAndOtherKeysWaitTheirTurn() {
    AtomicBoolean typed = new AtomicBoolean();
    startJob(
        () -> {
          if (screen().contains("Testing…") && !typed.getAndSet(true)) {
            assertThat(screen()).contains("+ shows numbers");
            // Keys that come at once count as typed ahead.
            ThreadUtils.sleepQuietly(Duration.ofMillis(250));
            press("s", "+", "+", "+", "+", "+", "+", "+", "Space");
          }
          return typed.get() && !screen().contains("+ shows numbers");
        });
    settle();
    assertThat(navigator.status().text()).doesNotContain("Testing");
    assertThat(lab.history()).endsWith("slip down", "sweep 1");
  }

  @Test
  void aJobIsNamedOnTheScreenAndCtrlCStopsItWithWhatWasTypedAhead() {
    startJob(
        () -> {
          if (screen().contains("Testing…")) {
            ThreadUtils.sleepQuietly(Duration.ofMillis(250));
            terminal.send(Event.Signal.INTERRUPT);
            LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(30));
          }
          return Thread.currentThread().isInterrupted();
        });
    press("Space");
    settle();
    assertThat(screen()).contains("Stopped testing.");
    assertThat(navigator.finished()).isFalse();
    assertThat(lab.experiment().rounds()).isZero();
  }

  @Test
  void aCtrlCThatComesAtOnceStopsALongJobToo() {
    startJob(() -> Thread.currentThread().isInterrupted());
    terminal.send(Event.Signal.INTERRUPT);
    settle();
    assertThat(screen()).contains("Stopped testing.");
    assertThat(navigator.finished()).isFalse();
  }

  @Test
  void ctrlCTwiceBehindQueuedKeysDoesNotQuitAndLoseEdits() {
    navigator.showLab();
    navigator.perform("paint wall 3,3..9");
    press("s", "s", "s", "s");
    terminal.send(Event.Signal.INTERRUPT);
    terminal.send(Event.Signal.INTERRUPT);
    settle();
    assertThat(navigator.finished()).isFalse();
    assertThat(lab.hasUnsavedEdits()).isTrue();
  }

  @Test
  void aRefusalFromAJobIsShownAndChangesNothing() {
    navigator.showLab();
    terminal.putBack(List.of(new Event.Entered("world no-such.csv")));
    settle();
    assertThat(screen()).contains("no-such.csv: there is no such file");
    assertThat(lab.world().name()).isEqualTo(WORLD);
  }

  @Test
  void aCursorKeyDoesNotOvertakeAKeyThatReadsTheCursor() {
    navigator.showLab();
    navigator.perform("cursor 5,5");
    startJob(() -> screen().contains("Testing…"));
    press("x", "l", "l", "l");
    settle();
    assertThat(lab.history()).endsWith("backup 5,5");
  }

  @Test
  void aTypedCursorWaitsForTheWorldThatItMeans() {
    startJob(
        () -> {
          if (!screen().contains("Testing…")) {
            return false;
          }
          ThreadUtils.sleepQuietly(Duration.ofMillis(250));
          terminal.answerNextPrompt("cursor 105,0");
          press(":");
          ThreadUtils.sleepQuietly(Duration.ofMillis(100));
          return true;
        },
        () -> lab.open(user.worlds().open("lake-110")));
    settle();
    press("x");
    settle();
    assertThat(lab.history()).endsWith("backup 105,0");
  }

  /** Enters a command that lasts until the test says. */
  private void startJob(BooleanSupplier over) {
    startJob(over, () -> {});
  }

  private void startJob(BooleanSupplier over, Runnable afterwards) {
    navigator.showLab();
    Command.Action action =
        arguments -> {
          lab.prepared(
              "testing",
              () -> {
                while (!over.getAsBoolean()) {
                  LockSupport.parkNanos(1_000_000);
                }
                return "";
              });
          afterwards.run();
          return "";
        };
    navigator.addGlobalCommands(List.of(Command.of("job", "A slow job", action)));
    terminal.putBack(List.of(new Event.Entered("job")));
  }

  private void press(String... keys) {
    List.of(keys).forEach(key -> terminal.send(new Event.Key(key)));
  }

  private void settle() {
    do {
      loop.turn();
    } while (!terminal.isIdle());
  }

  private String screen() {
    return String.join("\n", terminal.shown().lines());
  }
}

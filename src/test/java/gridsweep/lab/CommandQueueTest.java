package gridsweep.lab;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.feature.Labs;
import gridsweep.lab.runtime.UserContext;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandQueueTest {
  private static final String WORLD = "maze-100";

  @TempDir Path folder;
  private final Deque<Runnable> background = new ArrayDeque<>();

  @Test
  void commandsTypedAheadOfASlowOneGiveWhatTheyWouldOneByOne() {
    List<String> lines =
        List.of("slip 0.3", "sweep 1", "policy optimal", "slip 0.5", "step 7", "undo", "step 2");
    UserContext context = UserContext.alone(folder).waiting();
    try (Lab typedAhead = slowLab();
        Lab oneByOne = Labs.open(context, context.worlds().open(WORLD))) {
      lines.forEach(oneByOne::complete);
      lines.forEach(
          line -> assertThat(typedAhead.commands().execute(line)).isEqualTo("Working on it…"));
      assertThat(typedAhead.work(true)).isEmpty();
      assertThat(typedAhead.experiment().solver().steps()).isZero();

      settle(typedAhead);

      assertThat(typedAhead.world().parameter("slip").value()).isEqualTo(0.5);
      assertThat(typedAhead.history()).isEqualTo(oneByOne.history());
      assertThat(typedAhead.experiment().values()).isEqualTo(oneByOne.experiment().values());
    }
  }

  @Test
  void aRefusalOfAWaitingCommandIsItsReply() {
    try (Lab lab = slowLab()) {
      lab.commands().execute("slip 0.3");
      lab.commands().execute("slip 7");
      assertThat(settle(lab)).contains("0 to 1");
      assertThat(lab.world().parameter("slip").value()).isEqualTo(0.3);
    }
  }

  @Test
  void aPlanMadeInTheBackgroundGivesTheSameValues() {
    List<String> lines =
        List.of("algorithm certainty-equivalence", "sweep 2", "sweep 1", "undo", "redo");
    UserContext context = UserContext.alone(folder).waiting();
    try (Lab slow = slowLab();
        Lab prompt = Labs.open(context, context.worlds().open(WORLD))) {
      boolean planned = false;
      for (String line : lines) {
        prompt.complete(line);
        slow.commands().execute(line);
        while (slow.runner().busy() && !slow.experiment().solver().planning()) {
          slow.work(true);
        }
        planned |= slow.experiment().solver().planning();
        settle(slow);
        assertThat(slow.experiment().values()).isEqualTo(prompt.experiment().values());
      }
      assertThat(planned).isTrue();
    }
  }

  private Lab slowLab() {
    UserContext c = UserContext.alone(folder);
    return Labs.open(
        new UserContext(
            c.worlds(),
            c.documents(),
            null,
            background::add,
            Runnable::run,
            c.undoBytes(),
            c.wake()),
        c.worlds().open(WORLD));
  }

  private String settle(Lab lab) {
    String reply = "";
    while (lab.millisUntilDue() != Activity.IDLE) {
      while (!background.isEmpty()) {
        background.remove().run();
      }
      reply = lab.work(true);
    }
    return reply;
  }
}

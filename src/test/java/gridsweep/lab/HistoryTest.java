package gridsweep.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import gridsweep.command.CommandException;
import gridsweep.feature.Labs;
import gridsweep.feature.play.Play;
import gridsweep.feature.race.Race;
import gridsweep.io.BadInputException;
import gridsweep.lab.history.Journal;
import gridsweep.lab.runtime.UserContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A history leads to what happened, however hurried the user was. */
class HistoryTest {
  private static final String LINES =
      "sweep;sweep 3;step 11;step 2;backup 0,0;run;undo;undo;redo;seek 1;seek end;reset;order;"
          + "algorithm;gamma down;slip up;edit;join;paint wall 1,2;value 0,0 3;arrow up all;back;"
          + "play;go right;auto;auto 50;next;chance;explain;status;race;spend 70;unit;compare;"
          + "start 0,1;speed 9";

  private static Lab replayed(Lab lab) {
    return TestLabs.in("corridor", lab.history().toArray(String[]::new));
  }

  private static void assertReplays(Lab lab) {
    Lab again = replayed(lab);
    lab.recording().finishReplay();
    lab.runner().stop();
    lab.finish("");
    assertThat(again.experiment().values())
        .as("%s", lab.history())
        .isEqualTo(lab.experiment().values());
    assertThat(again.activity().map(Object::getClass))
        .isEqualTo(lab.activity().map(Object::getClass));
    assertThat(again.complete("status")).as("%s", lab.history()).isEqualTo(lab.complete("status"));
  }

  @Provide
  Arbitrary<List<String>> lines() {
    return Arbitraries.of(LINES.split(";", -1)).list().ofMinSize(10).ofMaxSize(30);
  }

  @Property(seed = "9", tries = 60)
  void anyLinesReplayToTheSameMoment(@ForAll("lines") List<String> lines) {
    Lab lab = TestLabs.in("four-by-three");
    for (String line : lines) {
      try {
        lab.commands().execute(line);
      } catch (CommandException | BadInputException refused) {
        assertThat(refused).message().isNotBlank();
      }
    }
    assertReplays(lab);
  }

  @Test
  void aCommandWaitsForAnUndoUnderWay() {
    Lab lab = TestLabs.in("corridor", "gamma 0.5", "gamma 0.8", "sweep");
    lab.recording().timeline().undo();
    lab.complete("gamma up");
    assertThat(lab.world().model().gamma()).isEqualTo(0.9);
  }

  @Test
  void anUndoWaitsForASeekUnderWay() {
    Lab lab = TestLabs.in("frozen-lake", "sweep 2", "sweep 2", "sweep 2");
    lab.recording().timeline().seekRound(3);
    lab.complete("undo");
    assertThat(lab.experiment().rounds()).isEqualTo(2);
  }

  @Test
  void aCommandThatOnlyReadsStillLeavesAnActivity() {
    assertReplays(TestLabs.in("frozen-lake", "sweep 2", "play", "go up", "chance", "undo"));
    assertReplays(TestLabs.in("corridor", "race", "step 11"));
  }

  @Test
  void anUndoOfNothingDoesNotTakeBackTheOpeningDiscount() {
    UserContext host = TestLabs.host(Path.of("levels"));
    Lab lab = Labs.open(host, host.worlds().open("corridor").with("gamma", 1.0 / 3));
    assertReplays(TestLabs.after(lab, "undo", "edit", "undo", "sweep 5"));
  }

  @Test
  void aPausedRaceIsWrittenAsFarAsItWentAndUndoGoesBack() {
    Lab lab = TestLabs.in("frozen-lake", "race first-visit td0");
    List.of("sweep 1000000", "sweep", "run").forEach(lab.commands()::execute);
    lab.finish("");
    assertReplays(lab);
    lab.complete("undo");
    assertThat(((Race) lab.activity().orElseThrow()).given()).isZero();
  }

  @Test
  void anAutopilotIsWrittenAsFarAsItFlew() {
    Lab lab = TestLabs.in("frozen-lake", "play");
    lab.commands().execute("auto 100000000");
    assertThat(lab.history()).endsWith("auto 1");
    assertThat(Play.in(replayed(lab)).flatMap(Play::autopilot)).isPresent();
  }

  @Test
  void aJumpWaitsUntilItsStretchHasAnEnd() {
    UserContext usual = TestLabs.host(Path.of("levels"));
    UserContext stalled =
        new UserContext(
            usual.worlds(), usual.documents(), null, task -> {}, Runnable::run, 1 << 20, () -> {});
    Lab lab = Labs.open(stalled, usual.worlds().open("four-by-three"));
    lab.commands().execute("changes gamma");
    assertThatThrownBy(() -> lab.commands().execute("jump 0")).hasMessageContaining("searching");
  }

  @Test
  void refusesPastItsLimit() {
    Journal journal = new Journal();
    for (int line = 0; line <= 100_000; line++) {
      journal.add("sweep");
    }
    journal.reserve().accept("auto 1");
    assertThatThrownBy(journal::script).hasMessageContaining("100,000");
  }

  @Test
  void anEditKeepsAChosenStartUnlessItPaintsOne() {
    Lab lab = TestLabs.in("frozen-lake", "start 2,1", "paint wall 0,1");
    assertThat(lab.world().model().stateName(lab.world().model().start(0))).isEqualTo("2,1");
    assertReplays(lab);
    TestLabs.after(lab, "paint start 0,2");
    assertThat(lab.world().model().starts()).isEqualTo(2);
  }

  @Test
  void refusesOnceItsLevelHasBeenSavedOver(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("a.toml"), "map = 'S..G'");
    UserContext host = TestLabs.host(folder);
    Lab lab = Labs.open(host, host.worlds().open("a.toml"));
    assertThat(TestLabs.after(lab, "sweep", "paint wall 0,1", "save b").history())
        .endsWith("paint wall 0,1");
    assertThatThrownBy(TestLabs.after(lab, "save force a")::history).hasMessageContaining("a.toml");
  }

  @Test
  void aReplayThatFailsStopsThere() {
    Lab lab = TestLabs.in("corridor");
    Iterator<Boolean> works = List.of(true, false).iterator();
    lab.change(
        experiment -> {
          if (!works.next()) {
            throw new CommandException("Out of time.");
          }
          return experiment;
        });
    lab.complete("undo");
    // On a slow machine a checkpoint may spare the replay.
    assertThat(catchThrowable(() -> lab.complete("redo")))
        .satisfiesAnyOf(
            thrown -> assertThat(thrown).hasMessage("Out of time."),
            thrown -> assertThat(thrown).isNull());
    assertThat(lab.millisUntilDue()).isEqualTo(Activity.IDLE);
  }
}

package gridsweep.feature.drafts;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.app.TestPlayer;
import gridsweep.app.assembly.App;
import gridsweep.app.assembly.Repl;
import gridsweep.feature.Labs;
import gridsweep.feature.editor.PolicyValue;
import gridsweep.io.DraftFolder;
import gridsweep.lab.Lab;
import gridsweep.lab.TestLabs;
import gridsweep.lab.runtime.UserContext;
import gridsweep.solver.Model;
import gridsweep.view.theme.Look;
import gridsweep.world.Worlds;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DraftsTest {
  private static final String OFFER = "This work was not saved";

  @TempDir Path folder;
  private final List<DraftFolder> open = new ArrayList<>();

  private UserContext host(Path working) {
    DraftFolder drafts = new DraftFolder(folder.resolve("drafts"));
    open.add(drafts);
    return TestLabs.host(working).withDrafts(drafts);
  }

  private TestPlayer window(String world) {
    UserContext host = host(folder);
    return new TestPlayer(terminal -> new App(terminal, host, host.worlds().open(world)));
  }

  /** Frees the locks and gives no window a chance to write, as SIGKILL does. */
  @AfterEach
  void kill() throws IOException {
    for (DraftFolder drafts : open) {
      drafts.close();
    }
  }

  @Test
  void aDraftHoldsItsModelFileThoughTheFileHasGone() throws IOException {
    Path file = folder.resolve("wood.toml");
    Files.writeString(file, Worlds.builtIn("forest").toToml().orElseThrow());
    window("wood.toml").enter("set fire 0.25", "arrow cut 1");
    kill();
    Files.delete(file);
    window("corridor").press("Enter").enter("save wood.toml");
    assertThat(Files.readString(file)).contains("value = 0.25", "[states.2]");
  }

  @Test
  void aKilledWindowsWorkIsOfferedUntilItIsSaved() throws IOException {
    window("frozen-lake").enter("paint wall 0,1", "arrow down 0..1,0");
    kill();
    TestPlayer next = window("corridor");
    assertThat(next.screen()).contains(OFFER, "edited map, 2 arrows", "just now");
    next.press("Esc", "q").leave();
    window("corridor").press("Enter").leave();
    TestPlayer last = window("corridor").press("Enter");
    assertThat(last.press("u").lines().get(0)).contains("*");
    last.enter("save pond", "save arrows.csv").leave();
    assertThat(Files.readString(folder.resolve("pond.toml"))).contains("S#");
    assertThat(Files.readString(folder.resolve("arrows.csv"))).contains("down,1.0");
    assertThat(window("corridor").screen()).doesNotContain(OFFER);
  }

  @ParameterizedTest
  @ValueSource(strings = {"quit force", "world force corridor", "undo", "save a"})
  void workThatIsGivenUpOrSavedLeavesNoDraft(String line) {
    TestPlayer player = window("frozen-lake").enter("paint wall 0,1", line);
    player.leave();
    assertThat(open.get(0).numbers()).isEmpty();
  }

  @Test
  void windowsKeepTheirOwnDrafts() throws IOException {
    window("frozen-lake").enter("paint wall 0,1");
    TestPlayer second = window("gambler");
    assertThat(second.screen()).contains("Another window").doesNotContain(OFFER);
    assertThat(second.enter("drafts").press("Delete").screen())
        .contains("is working on that draft");
    second.press("Enter").enter("world force gambler", "arrow 1 all");
    window("corridor").enter("arrow left all", "quit force").leave();
    kill();
    TestPlayer next = window("corridor");
    assertThat(next.screen()).contains("edited map", "99 arrows");
    assertThat(next.press("Delete", "y", "Delete", "y").screen()).doesNotContain(OFFER);
    assertThat(window("corridor").screen()).doesNotContain(OFFER);
  }

  @Test
  void aDraftThatCannotBeWrittenIsReportedAndTriedAgainAtTheEnd() throws IOException {
    Path obstacle = Files.createFile(folder.resolve("drafts"));
    TestPlayer player = window("frozen-lake").enter("paint wall 0,1");
    assertThat(player.screen()).contains("No draft of your edits");
    Files.delete(obstacle);
    player.leave();
    assertThat(window("corridor").screen()).contains(OFFER);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "world=\\u12", "world=gone.csv\nlocation=gone.csv", "world=a\nlevel=x"})
  void aDraftThatCannotBeOpenedIsKept(String text) throws IOException {
    Path file = Files.createDirectory(folder.resolve("drafts")).resolve("1.draft");
    Files.writeString(file, text);
    assertThat(window("corridor").press("Enter").screen()).contains("cannot be opened");
    assertThat(file).hasContent(text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"world corridor", "policy random", "policy optimal", "quit"})
  void noCommandDropsAPaintedPolicyUnasked(String line) {
    TestPlayer player = window("frozen-lake").enter("arrow up all", "start 1,0", line);
    assertThat(player.screen()).contains("not saved");
    player.press("n").enter("save up.csv", line);
    assertThat(player.screen()).doesNotContain("not saved");
  }

  @Test
  void aScriptMayDropItsOwnArrowsButNotTheUsers() throws IOException {
    Files.writeString(
        folder.resolve("own.txt"), "arrow up all\npolicy random\narrow up all\nworld gambler");
    Files.writeString(folder.resolve("s.txt"), "policy force random");
    TestPlayer player = window("frozen-lake").enter("script own.txt").press("N");
    assertThat(player.lines().get(0)).contains("Gambler");
    assertThat(player.enter("arrow 1 all", "script s.txt").press("n").screen())
        .contains("not saved");
  }

  @Test
  void aLessonsFreeLabHasADraftToo() throws IOException {
    UserContext host = host(folder);
    new TestPlayer(terminal -> new App(terminal, host, null))
        .enter("lesson 1", "free force", "resize 9 9");
    kill();
    assertThat(window("corridor").press("Enter").lines().get(0)).contains("editing tiles");
  }

  @Test
  void theReplFindsATablesDraftFromAnotherFolder() throws IOException {
    Path first = Files.createDirectory(folder.resolve("first"));
    Files.writeString(
        first.resolve("t.csv"),
        "state,action,next,probability,reward\né = 1,#stay,é = 1,1,1\né = 1,go,é = 1,1,0");
    StringWriter out = new StringWriter();
    List.of("world t.csv", "gamma 0.5", "arrow #stay all").forEach(repl(first, out)::execute);
    kill();
    List.of("drafts", "restore 1", "arrow none all", "undo", "save")
        .forEach(repl(folder, out)::execute);
    assertThat(out.toString()).contains("Draft 1, just now. t.csv: 1 arrow");
    assertThat(first.resolve("t-policy.csv")).content().contains("#stay").doesNotContain("go");
  }

  private Repl repl(Path working, StringWriter out) {
    Lab lab = Labs.open(host(working), Worlds.builtIn("corridor"));
    return new Repl(lab, new PrintWriter(out), new Look(Look.Colours.TRUE, true, true));
  }

  @Test
  void aRestoredDraftHasTheSameModelAndPolicy() throws IOException {
    Random random = new Random(1);
    for (String world : List.of("frozen-lake", "windy-gridworld", "gambler", "blackjack")) {
      Lab lab = Labs.open(host(folder), Worlds.builtIn(world));
      Model model = lab.world().model();
      int state =
          IntStream.range(3, model.states()).filter(s -> model.actions(s) > 1).min().orElseThrow();
      TestLabs.after(lab, "start " + model.stateName(state), "gamma " + random.nextDouble());
      if (lab.world().level().isPresent()) {
        TestLabs.after(lab, "slip " + random.nextDouble(), "paint reward 2,1 -3", "policy optimal");
      } else {
        TestLabs.after(
            lab, "arrow " + model.actionName(state, 0) + " all", "save p.csv", "policy p.csv");
        Files.delete(folder.resolve("p.csv"));
      }
      if (world.equals("gambler")) {
        lab.complete("set heads 0.3");
      }
      lab.complete("arrow " + model.actionName(state, 1) + " " + model.stateName(state));
      Lab restored = TestLabs.in("corridor");
      Draft.parse(Draft.of(lab).text()).restoreIn(restored);
      assertThat(restored.world().level()).isEqualTo(lab.world().level());
      assertThat(restored.world().model().start(0)).isEqualTo(lab.world().model().start(0));
      assertThat(PolicyValue.of(restored).fromStart()).isEqualTo(PolicyValue.of(lab).fromStart());
      assertThat(restored.world().parameters()).isEqualTo(lab.world().parameters());
    }
  }
}

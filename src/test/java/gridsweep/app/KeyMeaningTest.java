package gridsweep.app;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.command.Command;
import gridsweep.lesson.challenge.ChallengeMode;
import gridsweep.progress.PlayerProgress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** A key means the same on every screen. */
class KeyMeaningTest {
  /** The commands that are one meaning under several names. Only these may share a key. */
  private static final Map<String, String> MEANINGS =
      Map.ofEntries(
          Map.entry("move", "cursor go look select choose round jump"),
          Map.entry("move the other thing", "leap look draw"),
          Map.entry("act on this cell", "here dab"),
          Map.entry("the nth thing", "brush send put agent"),
          Map.entry("clear", "erase drop discard restore put"),
          Map.entry("another algorithm", "algorithm swap"),
          Map.entry("another order", "order reorder"),
          Map.entry("another view", "view see flip"),
          Map.entry("undo", "undo revert"),
          Map.entry("another part of the screen", "panels tool choose"),
          Map.entry("play an episode", "play auto try preview"),
          Map.entry("start again", "reset retry restart"),
          Map.entry("table", "table values leaders"),
          Map.entry("fill", "fill type"),
          Map.entry("next", "line onward"),
          Map.entry("back", "back deselect"));

  /** These two do the main thing of whichever screen is up, and its footer says what that is. */
  private static final Set<String> MAIN_KEYS = Set.of("Enter", "Space");

  private static final List<String> LAB_PAGES =
      List.of(
          "sweep",
          "play",
          "variance",
          "edit",
          "edit arrows",
          "race",
          "rounds",
          "changes",
          "compare",
          "worlds");

  @Test
  void noKeyHasTwoMeanings() {
    List<Command> rows = new ArrayList<>(gameRows());
    LAB_PAGES.forEach(
        page -> rows.addAll(TestPlayer.in("four-by-three").enter(page).commands().rows()));
    Map<String, Set<String>> commandsByKey = new TreeMap<>();
    for (Command row : rows) {
      row.bindings()
          .forEach(
              binding ->
                  commandsByKey
                      .computeIfAbsent(binding.key(), key -> new TreeSet<>())
                      .add(row.name()));
    }
    assertThat(commandsByKey).containsKeys("i", "g", "R", "t", "1");
    commandsByKey.keySet().removeAll(MAIN_KEYS);
    commandsByKey.values().removeIf(KeyMeaningTest::oneMeaning);
    assertThat(commandsByKey).isEmpty();
  }

  private static boolean oneMeaning(Set<String> commands) {
    return commands.size() == 1
        || MEANINGS.values().stream()
            .anyMatch(names -> List.of(names.split(" ", -1)).containsAll(commands));
  }

  @Test
  void whatGivesUpStarsHasNoKey() {
    assertThat(gameRows())
        .filteredOn(row -> Set.of("show", "free").contains(row.name()))
        .isNotEmpty()
        .allMatch(row -> row.bindings().isEmpty());
  }

  @Test
  void aHintAsksBeforeItTakesAStar() {
    TestPlayer player = home().enter("challenge W3-9CHCX");
    assertThat(player.press("i", "n").screen()).contains("★★★").doesNotContain("Hint:");
    assertThat(player.press("i", "y").screen()).contains("★★☆", "Hint:");
  }

  private static List<Command> gameRows() {
    TestPlayer player = home();
    List<Command> rows = new ArrayList<>(player.commands().rows());
    rows.addAll(player.enter("lesson").commands().rows());
    for (ChallengeMode mode : ChallengeMode.values()) {
      rows.addAll(home().enter("challenge " + mode.label()).commands().rows());
    }
    return rows;
  }

  private static TestPlayer home() {
    return TestPlayer.atHome(PlayerProgress.inMemory("ada", 1));
  }
}

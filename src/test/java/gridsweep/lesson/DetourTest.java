package gridsweep.lesson;

import static gridsweep.lesson.TestAttempts.enter;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Judgement;
import gridsweep.lesson.detour.DetourGenerator;
import gridsweep.lesson.detour.DetourPosition;
import gridsweep.lesson.detour.DetourText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DetourTest {
  private static final String RIVER =
      """
      title = "River"
      [levels.river]
      gamma = 1
      step_reward = -1
      bump_reward = -50
      map = [".S......", "..#.#...", ".#...###", ".#.#.x.#", "##..#.G.", "#.....#."]
      tiles = { x = {}, G = { terminal = true, enter = -1 } }
      [[stage]]
      task = "detour"
      world = "river"
      text = "Go."
      moves = 13
      changes = [{ turn = 1, close = "x" }]
      """;

  private final List<Judgement> judged = new ArrayList<>();

  private Attempt attempt(String file) {
    return TestAttempts.of(file, judged::add);
  }

  /** The par of 9 comes from a separate search, in Python. */
  @Test
  void anInstructorsMapGetsItsParAndOnlyAHandedInPlanIsJudged() {
    Attempt attempt = attempt(RIVER);

    enter(attempt, "try; backup 3,4; step; undo; undo");
    assertThat(judged).isEmpty();
    enter(attempt, "check");
    attempt.play(attempt.task().solution());
    attempt.settle();

    assertThat(attempt.par()).isEqualTo(9);
    assertThat(judged.get(0).reply()).contains("to and fro");
    assertThat(attempt.requireWin().cost()).isEqualTo(9);
  }

  @Test
  void aTurnHasOnlySoManyBackupsAndAnIdleOneIsRefused() {
    Attempt attempt = attempt(RIVER);

    assertThatThrownBy(() -> enter(attempt, "backup 0,0")).hasMessageContaining("changes nothing");
    assertThatThrownBy(() -> enter(attempt, "backup 3,4; backup 2,4; backup 3,4"))
        .hasMessageContaining("No backup is left");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          close = "x" | close = "z"        | line 13: the map has no cell "z"
          close = "x" | world = "corridor" | as large as the stage's
          moves = 13  | moves = 12         | no backups bring the agent to a goal in 12 moves
          moves = 13  | backups = 0        | line 12: backups must be from 1 to 9
          turn = 1    | turn = 12          | arrives with no backup at all
          close = "x" | close = "S"        | no backups bring
          """)
  void aFaultyStageIsRefused(String right, String wrong, String message) {
    assertThatThrownBy(() -> attempt(RIVER.replace(right, wrong))).hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9})
  void noFewerBackupsThanParArrive(int level) {
    DetourPosition best = DetourGenerator.SEARCH.puzzle(level, 1);

    assertThat(best.arrived()).isTrue();
    assertThat(arrives(best.history().get(0), best.spent() - 1, new HashSet<>())).isFalse();
  }

  /** Codes are shared and stored, so a name must keep its puzzle. */
  @Test
  void aNameKeepsItsLastBackup() {
    assertThat(IntStream.rangeClosed(1, 9))
        .map(level -> DetourText.commands(DetourGenerator.SEARCH.puzzle(level, 1)))
        .map(commands -> commands.get(commands.size() - 1).replace("backup ", ""))
        .containsExactly("1,1 1,1 2,4 0,4 2,2 2,3 5,2 2,1 1,6".split(" ", -1));
  }

  /** Tries every sequence of backups and steps, with none of the search's pruning. */
  private static boolean arrives(DetourPosition at, int most, Set<List<Object>> seen) {
    if (at.over()
        || !seen.add(List.of(at.table(), at.turn(), at.agent(), at.backupsLeft(), at.spent()))) {
      return at.arrived();
    }
    return arrives(at.step(), most, seen)
        || (at.spent() < most
            && at.backupsLeft() > 0
            && at.table().stale().stream().anyMatch(s -> arrives(at.backUp(s), most, seen)));
  }
}

package gridsweep.world.grid;

import static gridsweep.world.Samples.open;
import static gridsweep.world.Samples.outcomes;
import static gridsweep.world.Samples.refusal;
import static gridsweep.world.Samples.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsweep.io.Limits;
import gridsweep.table.TomlTable;
import gridsweep.world.World;
import gridsweep.world.Worlds;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelTest {
  private static World level(String keys, String map, String tiles) {
    return open(
        "a.toml", keys + "\nmap = '''\n" + map.replace('/', '\n') + "'''\n[tiles]\n" + tiles);
  }

  @Test
  void aMovePaysTheFirstOfLeaveEnterBumpAndStep() {
    World world =
        level("step_reward = -1\nbump_reward = -2", "le.", "l = { leave = 7 }\ne = { enter = 5 }");
    assertThat(outcomes(world, "0,0", "right")).containsExactly("0,1 1.000 7");
    assertThat(outcomes(world, "0,0", "up")).containsExactly("0,0 1.000 7");
    assertThat(outcomes(world, "0,2", "left")).containsExactly("0,1 1.000 5");
    assertThat(outcomes(world, "0,1", "up")).containsExactly("0,1 1.000 -2");
    assertThat(outcomes(world, "0,1", "right")).containsExactly("0,2 1.000 -1");
  }

  @Test
  void diagonalsSlipByQuarterTurnsAndPassBetweenWalls() {
    World world =
        level(
            "diagonals = true\nslip = { left = 0.1, right = 0.2, back = 0.05, stay = 0.15 }",
            ".#./#.#/.#.",
            "");
    assertThat(outcomes(world, "1,1", "up-right"))
        .containsExactly("0,0 0.100 0", "0,2 0.500 0", "1,1 0.150 0", "2,0 0.050 0", "2,2 0.200 0");
  }

  @Test
  void windBlowsFromTheStartingColumnAndEntersOnlyWhereItStops() {
    World world = level("wind = [0, 9]\nbump_reward = -3", ".#/../.H/..", "");
    assertThat(outcomes(world, "3,0", "right")).containsExactly("3,1 1.000 0");
    assertThat(outcomes(world, "3,1", "right")).containsExactly("1,1 1.000 -3");
    assertThat(outcomes(world, "3,1", "left")).containsExactly("0,0 1.000 0");
  }

  @Test
  void aNegativeWindBlowsDown() {
    assertThat(outcomes(level("wind = [-5]", "./././#/.", ""), "0,0", "up"))
        .containsExactly("2,0 1.000 0");
  }

  @Test
  void landingSetsOffNothing() {
    World world =
        level(
            "step_reward = -1",
            "Sjcp",
            "j = { jump = 'cp' }\nc = { enter = -9, send = 'Sp' }\np = { enter = 4 }");
    assertThat(outcomes(world, "0,1", "up")).containsExactly("0,2 0.500 -1", "0,3 0.500 -1");
    assertThat(outcomes(world, "0,3", "left")).containsExactly("0,0 0.500 -9", "0,3 0.500 -9");
    assertThat(outcomes(world, "0,2", "up")).containsExactly("0,2 1.000 -1");
  }

  @Test
  void spacesMeanNothingAndAnyCharacterCanBeATile() {
    World world = level("", "  S 🧱 é/ /\t. . G", "'🧱' = { wall = true }\n'é' = { exit = 2 }");
    assertThat(table(world)).containsOnlyKeys("0,0", "0,2", "1,0", "1,1", "1,2");
    assertThat(outcomes(world, "0,2", "exit")).containsExactly("end 1.000 2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      title = 'gama = 1'~gama = 1~map = 'SG'| line 2: unknown key "gama"; did you mean "gamma"?
      map = 'SG'~[tiles]~a = { exit = 1 }~'#' = { exti = 1 }| line 4: unknown key "exti"; did you mean "exit"?
      map = 'SG'~slip = { lfet = 0.1 }| line 2: unknown key "lfet"; did you mean "left"?
      map = '''~S.~~.g'''| line 4: at 1,1 of the map, unknown character "g"; did you mean "G"?
      map = '''~S.~..G'''| line 3: row 1 of the map, "..G", has 3 cells, but row 0 has 2
      map = 'SG'~gamma = 1.5| line 2: gamma must be from 0 to 1, not 1.5
      map = 'SG'~gamma = nan| line 2: "gamma" takes a number
      map = 'SG'~gamma = 0,9| line 2: this is not valid TOML
      map = 'SG'~slip = 0.2| line 2: "slip" takes a chance for each way
      map = 'SG'~slip = { left = 0.6, stay = 0.6 }| line 2: the chances of slip add up to 1.2
      map = 'SG'~wind = [1]| line 2: "wind" has 1 numbers, but the map has 2 columns
      map = 'SG'~wind = [1, 0.5]| line 2: "wind" takes a whole number, not 0.5
      map = 'Sj'~[tiles]~j = { jump = 'G' }| line 3: the tile "j" jumps to "G", but no open cell
      map = 'Sj'~[tiles]~j = { wall = true, enter = 1 }| line 3: a wall is not a state
      map = 'SG'~[tiles]~gamma = 1| line 3: "gamma" must come before the line [tiles]
      gamma = 1| the key "map" is missing
      map = '##'| every cell of the map is a wall
      """)
  void faultsNameTheirPlace(String text, String message) {
    assertThat(refusal("a.toml", text.replace('~', '\n'))).startsWith("a.toml").contains(message);
  }

  @Test
  void aLevelInsideALargerFileKeepsItsLineNumbers() {
    String lesson =
        "[[task]]\nlevel.map = 'SG'\n[[task]]\ntext = '''\nmap = 1\n'''\n[task.level]\nmap = 'S?'\n";
    List<TomlTable> tasks = TomlTable.parse(lesson, "lesson.toml").tables("task");
    assertThat(Level.from(tasks.get(0).table("level"), Limits.DEFAULT).columns()).isEqualTo(2);
    assertThatThrownBy(() -> Level.from(tasks.get(1).table("level"), Limits.DEFAULT))
        .hasMessageStartingWith("lesson.toml, line 8:");
  }

  @Test
  void paintingFloorDoesNotMakeALandingPlace() {
    Level level =
        Worlds.builtIn("teleport-grid")
            .level()
            .orElseThrow()
            .withTiles(2, 2, 2, 2, Tile.WALL)
            .withTiles(2, 2, 2, 2, Tile.FLOOR);
    assertThat(level).isEqualTo(Worlds.builtIn("teleport-grid").level().orElseThrow());
  }

  @ParameterizedTest
  @CsvSource({
    "small-gridworld, TTTT",
    "four-by-three, .+++",
    "frozen-lake, SGGG",
    "teleport-grid, .GGG."
  })
  void aPaintedGoalIsLikeTheLevelsOwn(String name, String topRow) {
    Level level = Worlds.builtIn(name).level().orElseThrow();
    assertThat(level.withGoals(0, 1, 1, 3).toToml()).contains("\n" + topRow + "\n");
  }

  @Test
  void fractionsAreWrittenAsFractions() {
    assertThat(Worlds.builtIn("frozen-lake").level().orElseThrow().toToml())
        .contains("slip = { left = \"1/3\", right = \"1/3\" }");
  }

  @Property(seed = "4", tries = 300)
  void anEditedLevelReadsBackTheSame(@ForAll long seed, @ForAll String title) {
    Random random = new Random(seed);
    List<String> names =
        List.of("frozen-lake", "four-by-three", "windy-gridworld", "shortest-path", "corridor");
    Level level = Worlds.builtIn(names.get(random.nextInt(names.size()))).level().orElseThrow();
    level =
        new Level(title, level.about(), level.gamma(), level.moves(), level.map())
            .withGamma(random.nextDouble())
            .withStepReward(random.nextInt(9) / -7.0);
    level =
        level
            .withSlip(level.slip().scaledTo(random.nextInt(4) / 3.0))
            .resized(1 + random.nextInt(9), 1 + random.nextInt(12));
    for (int edits = random.nextInt(150); edits > 0; edits--) {
      double reward = random.nextGaussian() * Math.pow(10, random.nextInt(20) - 10);
      List<Tile> tiles =
          List.of(
              Tile.FLOOR,
              Tile.WALL,
              Tile.START,
              Tile.GOAL,
              Tile.HOLE,
              Tile.exit(reward),
              Tile.FLOOR.withEnter(reward));
      Tile tile = tiles.get(random.nextInt(tiles.size()));
      int row = random.nextInt(level.rows());
      int column = random.nextInt(level.columns());
      level = level.withTiles(row, column, row, column, tile);
      assertThat(level.tileAt(row, column)).isEqualTo(tile);
    }
    assertThat(Level.parse(level.toToml(), "saved")).isEqualTo(level);
  }

  @Test
  void quotesAndBackslashesInAMapReadBack() {
    Level level =
        Level.parse("map = '''\n\"\"\"\\\n'''\n[tiles]\n'\"' = { jump = '\\' }\n'\\' = {}", "a");
    assertThat(Level.parse(level.toToml(), "saved")).isEqualTo(level);
  }
}

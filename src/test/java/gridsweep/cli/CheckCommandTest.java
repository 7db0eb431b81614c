package gridsweep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.cli.Shell.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckCommandTest {
  @TempDir Path folder;

  private Output check(String arguments, String file) throws IOException {
    Files.writeString(folder.resolve("mine.txt"), file);
    return new Shell(folder).run("check " + arguments + " mine.txt");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "four-by-three",
        "poole-grid",
        "cliff-walking",
        "gambler",
        "lake-12",
        "blackjack",
        "car-rental"
      })
  void readsWhatSolvePrints(String world) throws IOException {
    assertThat(check(world, new Shell(folder).run("solve " + world).out()).out())
        .contains("Right: the values");
  }

  @Test
  void readsTheNumberingOfThePythonExport() throws IOException {
    String values = "[0.812 0.868 0.918 1. 0.762 0.66 -1. 0.705 0.655 0.611 0.388 0.]";
    assertThat(check("four-by-three", values + "\n\n[1 1 1 0 0 0 0 0 3 3 3 0]").out())
        .contains("the actions at line 3", "Right: ");
    assertThat(check("four-by-three", values.replace("0.66", "0.6")).out()).contains("Wrong in 1 ");
  }

  @Test
  void gymnasiumsCliffGivesItsGoalOneMoreMove() throws IOException {
    String cells =
        IntStream.range(0, 47)
            .mapToObj(s -> "" + (s < 36 ? s / 12 + s % 12 - 14 : -13))
            .collect(Collectors.joining(" "));
    assertThat(check("cliff-walking", cells + " -1").status()).isZero();
    assertThat(check("cliff-walking", cells + " -2").out()).contains("only terminals differ");
  }

  @Test
  void findsIgnoredSlipInAnImportedTable() throws IOException {
    Files.writeString(
        folder.resolve("ice.json"),
        """
        [[[[0.333, 0, 0, false], [0.333, 1, 0, false], [0.333, 0, 0, false]]],
         [[[0.1, 0, 0, false], [0.1, 1, 0, false], [0.8, 2, 0, false]]],
         [[[0.333, 1, 0, false], [0.333, 2, 1, true], [0.333, 2, 0, false]]]]
        """);
    assertThat(check("ice.json --gamma 0.9", "0.810 0.900 1.000").out())
        .contains("Reproduced: slip is ignored");
  }

  @Test
  void columnsOfChancesGoByTheActionsNumbers() throws IOException {
    Files.writeString(
        folder.resolve("two.csv"),
        "s,a,next,p,r\nx,1,end,1,5\nx,0,end,1,2\ny,1,end,1,0\ny,0,end,1,3\n");
    assertThat(check("two.csv", "[[0 1]\n [1 0]]").out()).contains("Right: the action");
  }

  @Test
  void anOffsetIsDescribedAndNotTakenForATimeLimit() throws IOException {
    Output output =
        check(
            "frozen-lake",
            ".5220 .4788 .4507 .4369 .5385 0 .3383 0 .5718 .6231 .5952 0 0 .7217 .8428 0");
    assertThat(output.out()).contains("no diagnosis");
    assertThat(output.err()).contains("Every value is 0.02 too low.");
  }

  @Test
  void refusesANumberingThatCannotBeMeant() throws IOException {
    assertThat(check("frozen-lake --actions left,dwn", "0").err())
        .contains("did you mean \"down\"");
    assertThat(check("frozen-lake --actions left,left", "0").err()).contains("twice");
  }

  @Test
  void tellsHowToBringWhatItCannotOpen() {
    assertThat(new Shell(folder).run("check frozen-lake v.npy").err()).contains("np.savetxt");
    assertThat(new Shell(folder).run("check Taxi-v3 v.txt").err()).contains("json.dump");
  }
}

package gridsweep.ssh.limits;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.feature.Labs;
import gridsweep.lab.Lab;
import gridsweep.lab.TestLabs;
import gridsweep.lab.runtime.UserContext;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The memory limit rests on {@code Lab.bytes()}. A walk of the real objects checks it. */
class MemoryEstimateTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "lake-100 | sweep 20 | 3",
        "lake-60 | paint wall 1,1; sweep; paint floor 1,1 | 10",
        "lake-60 | arrow up all; arrow down all | 20",
        "lake-60 | value all 1 | 50",
        "lake-60 | arrow up all; save force p.csv; policy p.csv | 5",
        "corridor | seed 1; sweep; reset | 2000",
        "corridor | backup | 5000",
        "car-rental | gamma 0.8; sweep; gamma 0.7 | 4",
        "lake-60 | algorithm q-learning; sweep 50 | 2",
        "maze-60 | gamma 1; max-steps 100000; algorithm first-visit; sweep 2 | 1",
        "maze-40 | gamma 1; max-steps 20000; variance | 1",
        "lake-60 | race value-iteration q-learning mc-control; sweep 5 | 1",
        "maze-60 | rounds | 1",
        "lake-12 | changes gamma | 1",
        "lake-60 | play; auto 20 | 1",
        "lake-100 | algorithm every-visit; sweep 50; seed 2; sweep 50 | 3",
        "maze-60 | algorithm mc-control; sweep 3 | 1",
        "car-rental | algorithm q-iteration; sweep | 1",
        "maze-60 | play; go up; go left | 300"
      })
  void theEstimateIsNearTheRealSize(String world, String lines, int times) {
    UserContext user = TestLabs.host(folder);
    Lab lab = Labs.open(user, user.worlds().open(world));
    for (int i = 0; i < times; i++) {
      TestLabs.after(lab, lines.split(";", -1));
    }
    long real = Footprint.of(TestLabs.in("corridor")).bytesAddedBy(lab);
    assertThat(lab.bytes()).isBetween(real / 2, real * 3 + 1_000_000);
  }
}

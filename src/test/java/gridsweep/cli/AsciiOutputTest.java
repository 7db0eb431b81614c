package gridsweep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.cli.Shell.Output;
import gridsweep.cli.commands.Subcommands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AsciiOutputTest {
  @TempDir Path folder;

  static Stream<String> commands() {
    return Stream.concat(
        Subcommands.NAMES.stream().map(name -> name + " --help"),
        Stream.of(
            "--help",
            "solve frozen-lake",
            "solve café",
            "solve frozen-lake --gamma 2",
            "evaluate small-gridworld",
            "estimate frozen-lake --episodes 50",
            "learn frozen-lake --episodes 50",
            "lessons"));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void textIsAscii(String command) {
    Output output = new Shell(folder, true).run(command);
    assertThat(output.out() + output.err()).matches("\\p{ASCII}+");
  }

  @Test
  void checkReadsTheAsciiGrids() throws IOException {
    Shell shell = new Shell(folder, true);
    String solved = shell.run("solve frozen-lake").out();
    assertThat(solved).contains("gamma 0.99", "<");
    Files.writeString(folder.resolve("mine.txt"), solved);
    assertThat(shell.run("check frozen-lake mine.txt").out()).contains("the actions at", "Right:");
  }

  @Test
  void dataKeepsItsNames() throws IOException {
    Files.writeString(folder.resolve("w.csv"), "s,a,next,p,r\ncafé,go,café,1,1\n");
    for (String command :
        new String[] {"solve --format csv", "solve --format json", "export --to csv"}) {
      assertThat(new Shell(folder, true).run(command + " w.csv --gamma 0.5").out())
          .contains("café");
    }
  }
}

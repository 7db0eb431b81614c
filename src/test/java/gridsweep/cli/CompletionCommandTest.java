package gridsweep.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class CompletionCommandTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "solve myl, mylevel.toml",
    "solve froz, frozen-lake|frozen-lake-8x8|frozen pond.txt",
    "gam, gambler",
    "sol, solve",
    "solve --gamma 0.9 gam, gambler",
    "solve --form, --format",
    "solve --format js, json",
    "solve --gamma myl, ''",
    "evaluate gambler --policy froz, frozen pond.txt",
    "check gambler myl, mylevel.toml"
  })
  void bashOffersWorldsFilesAndChoices(String typed, String offered) throws IOException {
    Files.createFile(folder.resolve("mylevel.toml"));
    Files.createFile(folder.resolve("frozen pond.txt"));
    Files.writeString(folder.resolve("script"), new Shell(folder).run("completion").out());
    String pressTab =
        """
        source ./script
        COMP_LINE="gridsweep $0"; COMP_WORDS=($COMP_LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _gridsweep; IFS='|'; printf %s "${COMPREPLY[*]}"
        """;
    Process bash =
        new ProcessBuilder("bash", "-c", pressTab, typed).directory(folder.toFile()).start();
    assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8).split("\\|"))
        .containsOnly(offered.split("\\|"));
  }
}

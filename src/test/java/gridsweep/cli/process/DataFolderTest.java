package gridsweep.cli.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataFolderTest {
  @TempDir Path root;

  private Path folder(String system, String variable, String accountHome) {
    Map<String, String> variables = Map.of(variable, root.resolve("set").toString());
    return DataFolder.of(variables, root.resolve("here"), system, accountHome);
  }

  @ParameterizedTest
  @CsvSource({
    "Linux, HOME, set/.local/share/gridsweep",
    "FreeBSD, XDG_DATA_HOME, set/gridsweep",
    "Linux, APPDATA, ada/.local/share/gridsweep",
    "Mac OS X, HOME, set/Library/Application Support/gridsweep",
    "Mac OS X, XDG_DATA_HOME, ada/Library/Application Support/gridsweep",
    "Windows 11, APPDATA, set/gridsweep/data",
    "Windows 11, HOME, ada/AppData/Roaming/gridsweep/data",
    "Windows 11, GRIDSWEEP_HOME, set"
  })
  void eachSystemHasItsUsualFolder(String system, String variable, String expected) {
    assertThat(folder(system, variable, root.resolve("ada").toString()))
        .isEqualTo(root.resolve(expected));
  }

  @Test
  void aUserWithNoAccountNeverGetsAFolderCalledQuestionMark() {
    assertThat(folder("Linux", "HOME", "?")).isEqualTo(root.resolve("set/.local/share/gridsweep"));
    assertThatThrownBy(() -> folder("Linux", "OTHER", "?")).hasMessageContaining("GRIDSWEEP_HOME");
  }

  @ParameterizedTest
  @CsvSource({
    "Linux, HOME, ada/.local/share/gridsweep, progress.db",
    "Mac OS X, HOME, ada/Library/Application Support/gridsweep, class",
    "Windows 10, APPDATA, here/null/gridsweep/data, progress.db"
  })
  void whatVersion1StoredStaysInUse(String system, String variable, String old, String stored)
      throws IOException {
    Files.createFile(Files.createDirectories(root.resolve(old)).resolve(stored));
    assertThat(folder(system, variable, root.resolve("ada").toString()))
        .isEqualTo(root.resolve(old));
  }
}

package gridsweep.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsweep.world.Worlds;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileDocumentsTest {
  @TempDir Path folder;

  @Test
  void aFileIsReplacedOnlyWhenAskedAndNoDraftIsLeft() throws IOException {
    Documents documents = new FileDocuments(folder);
    documents.write("a.toml", "first", false);
    assertThatThrownBy(() -> documents.write("a.toml", "second", false))
        .isInstanceOf(FileAlreadyExistsException.class);
    assertThat(folder.resolve("a.toml")).hasContent("first");
    documents.write("a.toml", "third", true);
    assertThat(TextFiles.read(documents, "a.toml", Limits.DEFAULT)).isEqualTo("third");
    assertThat(folder.toFile().list()).containsExactly("a.toml");
  }

  @Test
  void aFolderOrAMissingFileIsNamedAsSuch() throws IOException {
    Files.createDirectory(folder.resolve("levels"));
    Worlds worlds = new Worlds(new FileDocuments(folder), Limits.DEFAULT);
    assertThatThrownBy(() -> worlds.open("levels")).hasMessage("levels: that is a folder");
    assertThatThrownBy(() -> worlds.open("levels/x.csv"))
        .hasMessage("levels/x.csv: there is no such file");
    assertThat(worlds.files()).isEmpty();
  }
}

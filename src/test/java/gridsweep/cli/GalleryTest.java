package gridsweep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Each picture in the gallery is what its command makes. */
class GalleryTest {
  /** A command, with perhaps its standard input, and the picture under it. */
  private static final Pattern ENTRY =
      Pattern.compile(
          "```sh\n(?:printf '(.*)' \\| )?gridsweep (.*)\n```\n\n!\\[.*]\\(gallery/(.*)\\)");

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> everyPictureIsCurrent() throws IOException {
    List<MatchResult> entries =
        ENTRY.matcher(Files.readString(Path.of("docs/gallery.md"))).results().toList();
    assertThat(entries).hasSize(14);
    return entries.stream()
        .map(entry -> DynamicTest.dynamicTest(entry.group(3), () -> compare(entry)));
  }

  private void compare(MatchResult entry) throws IOException {
    String input = entry.group(1) == null ? "" : entry.group(1).replace("\\n", "\n");
    Shell.Output output = new Shell(folder).run(entry.group(2), input);
    assertThat(output.status()).as(output.err()).isZero();
    String made = Files.readString(folder.resolve(entry.group(3)));
    Path kept = Path.of("docs/gallery", entry.group(3));
    if (System.getProperty("remake") != null) {
      Files.writeString(kept, made);
    }
    assertThat(Files.readString(kept).equals(made))
        .as("%s is current; remake it with ./mvnw test -Dtest=GalleryTest -Dremake", kept)
        .isTrue();
  }
}

package gridsweep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LessonsCommandTest {
  private static final String LESSON =
      """
      title = "Mine"
      world = "room"

      [[stage]]
      task = "walk"
      text = "Go."
      goal = "arrived and moves == 6"
      solution = "go right right right right right right"
      """;

  @TempDir private Path folder;

  private Shell.Output verify(String lesson) throws IOException {
    Files.writeString(folder.resolve("room.toml"), "map = \"S.....G\"");
    Files.writeString(folder.resolve("mine.toml"), lesson);
    return new Shell(folder).run("lessons . --verify --format csv");
  }

  @Test
  void listsTheCampaign() throws IOException {
    var lessons = Shell.JSON.readTree(new Shell(folder).run("lessons --format json").out());
    assertThat(lessons.size()).isEqualTo(44);
    assertThat(lessons.get(7).get("title").asText()).isEqualTo("One backup");
  }

  @Test
  void verifiesAFolderWithItsOwnLevel() throws IOException {
    Shell.Output output = verify(LESSON);
    assertThat(output.status()).isZero();
    assertThat(output.out()).contains("1,own/mine,Lessons,Mine,walk,true");
  }

  @Test
  void aSolutionThatFailsIsADifference() throws IOException {
    Shell.Output output = verify(LESSON.replace("go right", "go"));
    assertThat(output.status()).isEqualTo(1);
    assertThat(output.err()).contains("mine.toml, line 8: solution: it does not win");
  }

  @Test
  void aFileThatCannotBeReadIsBadInput() throws IOException {
    Shell.Output output = verify(LESSON.replace("goal", "gaol"));
    assertThat(output.status()).isEqualTo(2);
    assertThat(output.err()).contains("mine.toml, line 7");
  }
}

package gridsweep.app;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.command.Command;
import gridsweep.command.Help;
import gridsweep.progress.PlayerProgress;
import gridsweep.view.canvas.Svg;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The pages that the program makes of itself. {@code -Dremake} writes them. */
class GeneratedPagesTest {
  private final StringBuilder page = new StringBuilder();
  private final Set<String> listed = new HashSet<>();

  @Test
  void theKeysPageIsCurrent() throws IOException {
    page.append(
        """
        # Keys and commands

        Every key runs a command, which can also be typed after `:`. `Tab` completes it, and `↑` brings
        back earlier lines. A section lists only what is new on its screen, and a command appears in
        `?` while it applies. This page is [made from the command table](architecture.md#adding-to-it).
        """);
    section("The lab", lab());
    section("Play", lab().press("p"));
    section("The variance lab", lab().enter("variance"));
    section("The editor", lab().press("e"));
    section("The race", lab().press("R"));
    section("Rounds of policy iteration", lab().enter("rounds"));
    section("Where the policy changes", lab().enter("changes"));
    section("Watching a trace", lab().willType("watch trace.jsonl").send(new Event.Key(":")));
    section("The world picker", lab().press("w"));
    section("The home screen", home());
    section("The campaign's map", home().enter("lesson"));
    section("A lesson, here one that is walked", home().enter("lesson 1"));
    compare("docs/keys.md", page.toString());
  }

  @Test
  void thePictureIsCurrent() throws IOException {
    TestPlayer player = TestPlayer.in("frozen-lake").enter("order in-place", "sweep 60", "step 6");
    compare("docs/screen.svg", Svg.of(player.picture()));
  }

  private static TestPlayer lab() {
    return TestPlayer.in("four-by-three");
  }

  private static TestPlayer home() {
    return TestPlayer.atHome(PlayerProgress.inMemory("reader", 1));
  }

  private void section(String title, TestPlayer player) {
    page.append("\n## ").append(title).append("\n\n| Keys | Command | Does |\n|---|---|---|\n");
    for (Command row : player.commands().rows()) {
      if (listed.add(row.usage() + row.summary())) {
        String keys = row.bindings().isEmpty() ? "" : code(Help.keys(row.bindings()));
        List<String> cells = List.of(keys, code(row.usage()), row.summary());
        page.append("| ").append(String.join(" | ", cells)).append(" |\n");
      }
    }
  }

  private static String code(String text) {
    return "`" + text.replace("|", "\\|") + "`";
  }

  private static void compare(String name, String made) throws IOException {
    Path file = Path.of(name);
    if (System.getProperty("remake") != null) {
      Files.writeString(file, made);
    }
    assertThat(Files.readString(file).equals(made))
        .as("%s is current; remake it with ./mvnw test -Dtest=GeneratedPagesTest -Dremake", name)
        .isTrue();
  }
}

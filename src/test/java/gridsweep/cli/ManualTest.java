package gridsweep.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.cli.commands.Subcommands;
import gridsweep.solver.Model;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs what the manual shows. */
class ManualTest {
  /** A command, with perhaps a file for its output and a comment. */
  private static final Pattern COMMAND =
      Pattern.compile("(?:\\S*bin/)?gridsweep ([^<>|#]*?)(?: +> +(\\S+))?(?: +#.*)?");

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> everyCommandThatNeedsNoTerminalWorks() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("docs"))) {
      List<Path> pages =
          Stream.concat(Stream.of(Path.of("README.md")), docs)
              .filter(page -> page.toString().endsWith(".md"))
              .filter(page -> !page.endsWith("gallery.md")) // GalleryTest runs those.
              .toList();
      return pages.stream()
          .map(page -> DynamicTest.dynamicTest(page.toString(), () -> runCommands(page)));
    }
  }

  /** A page's commands share a folder, so that one can read what another wrote. */
  private void runCommands(Path page) throws IOException {
    Shell shell = new Shell(Files.createDirectory(folder.resolve(page.getFileName())));
    for (String line : code(page, "sh").lines().toList()) {
      Matcher command = COMMAND.matcher(line.strip());
      if (command.matches() && finishesByItself(command.group(1))) {
        Shell.Output output = shell.run(command.group(1));
        assertThat(output.status()).as("%s%n%s", line, output.err()).isZero();
        if (command.group(2) != null) {
          Files.writeString(shell.directory().resolve(command.group(2)), output.out());
        }
      }
    }
  }

  /** Leaves out the app and the server, and the report, which needs a class that has played. */
  private static boolean finishesByItself(String arguments) {
    String first = arguments.split(" ")[0];
    return List.of("--help", "--version").contains(first)
        || (Subcommands.NAMES.contains(first) && !List.of("serve", "report").contains(first));
  }

  @Test
  void theLibraryExamplesPrintWhatTheirCommentsSay() throws Exception {
    String examples = code(Path.of("docs/library.md"), "java");
    Path source = folder.resolve("Examples.java");
    Files.writeString(
        source,
        """
        import gridsweep.solver.*;
        import gridsweep.solver.dp.*;
        import gridsweep.solver.mc.*;
        public class Examples { public static void run(java.io.PrintStream out) { %s } }
        """
            .formatted(
                examples
                    .replace("System.out.", "out.")
                    .replace(".printf(", ".printf(java.util.Locale.ROOT, ")));
    Path solver = Path.of(Model.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, printed, printed, "-proc:none", "-cp", solver.toString(), source.toString());
    assertThat(status).as(printed.toString(UTF_8)).isZero();
    printed.reset();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      loader
          .loadClass("Examples")
          .getMethod("run", PrintStream.class)
          .invoke(null, new PrintStream(printed, true, UTF_8));
    }
    List<String> promised =
        examples
            .lines()
            .filter(line -> line.startsWith("System.out"))
            .map(line -> line.replaceFirst(".*; // ", ""))
            .toList();
    assertThat(printed.toString(UTF_8).lines()).isNotEmpty().containsExactlyElementsOf(promised);
  }

  private static String code(Path page, String language) throws IOException {
    return String.join(
        "",
        Pattern.compile("(?ms)^```" + language + "\n(.*?)^```")
            .matcher(Files.readString(page))
            .results()
            .map(block -> block.group(1))
            .toList());
  }
}

package gridsweep.ssh;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Runs a real {@code gridsweep serve} on loopback, with a file to hand in as hw1/values. */
final class ServerProcess {
  private ServerProcess() {}

  static Process start(Path folder, String javaOptions, int players) throws IOException {
    Path course = Files.createDirectories(folder.resolve("course"));
    Files.writeString(
        course.resolve("assignments.toml"),
        "[[assignment]]\nname = 'hw1'\ndue = 2999-01-01\nfiles = [{ name = 'values', world = 'frozen-lake' }]");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(javaOptions.split(" ")));
    command.add("-Dorg.sqlite.tmpdir=" + folder);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), "gridsweep.cli.Main"));
    command.addAll(List.of("serve", "--port", "0", "--data", folder.resolve("class").toString()));
    command.addAll(
        List.of("--folder", course.toString(), "--max-players", String.valueOf(players)));
    return new ProcessBuilder(command).redirectError(folder.resolve("log").toFile()).start();
  }

  /** Returns the first group of the next line that matches. */
  static String find(BufferedReader lines, String regex) {
    return lines
        .lines()
        .flatMap(line -> Pattern.compile(regex).matcher(line).results())
        .findFirst()
        .orElseThrow()
        .group(1);
  }
}

package gridsweep.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --data} option. */
final class ClassOption {
  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "The class's folder. Default: class, in gridsweep's data folder.")
  private @Nullable Path data;

  Path folder(Environment environment) {
    return data == null
        ? DataFolder.of(environment).resolve("class")
        : environment.directory().resolve(data);
  }
}

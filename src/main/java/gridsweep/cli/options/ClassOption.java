package gridsweep.cli.options;

import gridsweep.cli.process.DataFolder;
import gridsweep.cli.process.Environment;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --data} option. */
public final class ClassOption {
  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "The class's folder. Default: class, in gridsweep's data folder.")
  private @Nullable Path data;

  public Path folder(Environment environment) {
    return data == null
        ? DataFolder.of(environment).resolve("class")
        : environment.directory().resolve(data);
  }
}

package gridsweep.cli.options;

import gridsweep.cli.process.Environment;
import gridsweep.io.BadInputException;
import gridsweep.io.FileDocuments;
import gridsweep.terminal.LookDetector;
import gridsweep.text.PlainText;
import gridsweep.view.figure.Figure;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that draws a subcommand's result into a file. */
public final class PlotOption {
  @Option(
      names = "--plot",
      paramLabel = "FILE.svg",
      order = 92,
      description = "Also draw the result into this file.")
  private @Nullable String file;

  public boolean given() {
    return file != null;
  }

  /** Refuses a file that cannot be written. Call it before the work. */
  public void check(Environment environment) {
    if (file == null) {
      return;
    }
    if (!file.toLowerCase(Locale.ROOT).endsWith(".svg")) {
      throw new BadInputException("--plot writes SVG: end the file's name in .svg");
    }
    try {
      new FileDocuments(environment.directory()).checkWritable(file);
    } catch (IOException e) {
      throw refusal(e);
    }
  }

  public void write(Environment environment, Supplier<Figure> figure) {
    if (file == null) {
      return;
    }
    String svg = figure.get().svg(LookDetector.from(environment.variables()).darkFigures());
    try {
      new FileDocuments(environment.directory()).write(file, svg, true);
    } catch (IOException e) {
      throw refusal(e);
    }
  }

  private BadInputException refusal(IOException e) {
    String reason = e instanceof FileSystemException failure ? failure.getReason() : e.getMessage();
    return new BadInputException(
        "--plot cannot write "
            + PlainText.clean(String.valueOf(file))
            + ": "
            + Objects.requireNonNullElse(reason, "its folder takes no new file"),
        e);
  }
}

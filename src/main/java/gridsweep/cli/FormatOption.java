package gridsweep.cli;

import java.util.List;
import picocli.CommandLine.Option;

/** The {@code --format} option. */
final class FormatOption {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      order = 90,
      converter = Formats.class,
      completionCandidates = Formats.class,
      description = "text (default), json or csv.")
  private Format format = Format.TEXT;

  Format format() {
    return format;
  }

  static final class Formats extends Choices<Format> {
    Formats() {
      super(List.of(Format.values()));
    }
  }
}

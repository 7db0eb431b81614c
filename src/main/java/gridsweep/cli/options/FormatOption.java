package gridsweep.cli.options;

import gridsweep.cli.output.Format;
import java.util.List;
import picocli.CommandLine.Option;

/** The {@code --format} option. */
public final class FormatOption {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      order = 90,
      converter = Formats.class,
      completionCandidates = Formats.class,
      description = "text (default), json or csv.")
  private Format format = Format.TEXT;

  public Format format() {
    return format;
  }

  static final class Formats extends EnumOption<Format> {
    Formats() {
      super(List.of(Format.values()));
    }
  }
}

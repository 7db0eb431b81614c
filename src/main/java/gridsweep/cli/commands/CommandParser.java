package gridsweep.cli.commands;

import gridsweep.cli.process.Environment;
import gridsweep.cli.process.ExitStatus;
import gridsweep.io.BadInputException;
import gridsweep.table.Numerals;
import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Parses the arguments with picocli, so that every command has the same style of help and errors.
 */
public final class CommandParser {
  private final Environment environment;

  public CommandParser(Environment environment) {
    this.environment = environment;
  }

  public int execute(String... arguments) throws IOException {
    if (arguments[0].equals("help")) {
      return arguments.length == 1 ? execute("--help") : execute(arguments[1], "--help");
    }
    boolean named = Subcommands.NAMES.contains(arguments[0]);
    CommandLine line =
        named
            ? subcommand(arguments[0]).setCommandName("gridsweep " + arguments[0])
            : configured(new AppCommand(environment, null));
    ParseResult parsed =
        parse(line, Arrays.copyOfRange(arguments, named ? 1 : 0, arguments.length));
    if (parsed.isUsageHelpRequested()) {
      (named ? line : everything()).usage(environment.out(), Help.Ansi.OFF);
    } else if (parsed.isVersionHelpRequested()) {
      String version = getClass().getPackage().getImplementationVersion();
      environment.out().println("gridsweep " + Objects.requireNonNullElse(version, "(unpackaged)"));
    } else {
      return call(line.getCommand());
    }
    return ExitStatus.DONE;
  }

  /** Returns the program with all its subcommands, for the help and for shell completion. */
  CommandLine everything() {
    CommandLine root = configured(new AppCommand(environment, null));
    for (String name : Subcommands.NAMES) {
      root.addSubcommand(name, subcommand(name));
    }
    return root;
  }

  private CommandLine subcommand(String name) {
    return configured(Subcommands.create(name, environment));
  }

  private CommandLine configured(Object command) {
    CommandLine line = new CommandLine(command);
    CommandSpec spec = line.getCommandSpec();
    spec.addOption(
        OptionSpec.builder("-h", "--help")
            .usageHelp(true)
            .order(98)
            .description("Show this help.")
            .build());
    spec.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .order(99)
            .description("Show the version.")
            .build());
    spec.usageMessage().sortOptions(false).abbreviateSynopsis(true).longOptionsMaxWidth(24);
    spec.usageMessage()
        .optionListHeading("%n")
        .parameterListHeading("%n")
        .commandListHeading("%nCommands:%n");
    if (spec.usageMessage().footer().length > 0) {
      spec.usageMessage().footerHeading("%nExamples:%n");
    }
    return line.setOut(environment.out())
        .setErr(environment.err())
        .setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .registerConverter(Double.class, new Converter<>(Numerals::typed))
        .registerConverter(double.class, new Converter<>(Numerals::typed))
        .registerConverter(Long.class, new Converter<>(Numerals::whole))
        .registerConverter(long.class, new Converter<>(Numerals::whole))
        .registerConverter(Integer.class, new Converter<>(CommandParser::small))
        .registerConverter(int.class, new Converter<>(CommandParser::small));
  }

  /** Java 17 crashes while saving classes if a lambda implements one of picocli's interfaces. */
  private record Converter<T>(Function<String, T> read) implements ITypeConverter<T> {
    @Override
    public T convert(String text) {
      try {
        return read.apply(text);
      } catch (BadInputException e) {
        throw new TypeConversionException(e.getMessage());
      }
    }
  }

  private static ParseResult parse(CommandLine line, String[] arguments) {
    try {
      return line.parseArgs(arguments);
    } catch (ParameterException e) {
      String problem =
          e instanceof UnmatchedArgumentException unmatched
              ? unexpected(line, unmatched.getUnmatched().get(0), arguments[0])
              : String.valueOf(e.getMessage());
      throw new BadInputException(
          problem
              + (problem.endsWith("?") ? "" : ".")
              + " See "
              + line.getCommandName()
              + " --help.",
          e);
    }
  }

  private static String unexpected(CommandLine line, String word, String first) {
    if (line.getCommand() instanceof AppCommand && !first.startsWith("-")) {
      if (!word.startsWith("-") || Spelling.nearest(first, Subcommands.NAMES).isPresent()) {
        return Spelling.unknown("command", first, Subcommands.NAMES);
      }
    }
    List<String> options =
        line.getCommandSpec().options().stream().map(OptionSpec::longestName).toList();
    return word.startsWith("-")
        ? Spelling.unknown("option", word.replaceFirst("=.*", ""), options)
        : "unexpected argument " + PlainText.quote(word);
  }

  private static int call(Callable<Integer> command) throws IOException {
    try {
      return command.call();
    } catch (IOException | RuntimeException e) {
      throw e;
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  private static int small(String text) {
    long number = Numerals.whole(text);
    if (number != (int) number) {
      throw new TypeConversionException(PlainText.quote(text) + " is too large");
    }
    return (int) number;
  }
}

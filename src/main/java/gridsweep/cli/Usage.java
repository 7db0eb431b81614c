package gridsweep.cli;

import gridsweep.io.BadInputException;
import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import java.io.IOException;
import java.math.BigDecimal;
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

/** Parses the arguments with picocli, and words help and mistakes alike for every command. */
final class Usage {
  private final Environment environment;

  Usage(Environment environment) {
    this.environment = environment;
  }

  int execute(String... arguments) throws IOException {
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
      String version = Main.class.getPackage().getImplementationVersion();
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
        .registerConverter(Double.class, new Converter<>(Usage::decimal))
        .registerConverter(double.class, new Converter<>(Usage::decimal))
        .registerConverter(Long.class, new Converter<>(Usage::whole))
        .registerConverter(long.class, new Converter<>(Usage::whole))
        .registerConverter(Integer.class, new Converter<>(Usage::small))
        .registerConverter(int.class, new Converter<>(Usage::small));
  }

  /** Java 17 crashes while saving classes if a lambda implements one of picocli's interfaces. */
  private record Converter<T>(Function<String, T> read) implements ITypeConverter<T> {
    @Override
    public T convert(String text) {
      return read.apply(text);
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

  private static double decimal(String text) {
    try {
      return new BigDecimal(text).doubleValue();
    } catch (NumberFormatException e) {
      throw new TypeConversionException(
          PlainText.quote(text) + " is not a number such as 0.9 or 1e-6");
    }
  }

  private static long whole(String text) {
    try {
      return new BigDecimal(text.replace("_", "")).longValueExact();
    } catch (NumberFormatException | ArithmeticException e) {
      throw new TypeConversionException(
          PlainText.quote(text) + " is not a whole number such as 25 or 1e5");
    }
  }

  private static int small(String text) {
    long number = whole(text);
    if (number != (int) number) {
      throw new TypeConversionException(PlainText.quote(text) + " is too large");
    }
    return (int) number;
  }
}

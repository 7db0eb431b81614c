package gridsweep.cli;

import gridsweep.cli.commands.AppCommand;
import gridsweep.cli.commands.CommandParser;
import gridsweep.cli.commands.Subcommands;
import gridsweep.cli.process.Environment;
import gridsweep.cli.process.ExitStatus;
import gridsweep.cli.process.StandardOutput;
import gridsweep.io.BadInputException;
import gridsweep.solver.InvalidModelException;
import gridsweep.solver.NoAnswerException;
import gridsweep.text.PlainText;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The entry point: runs a command, and turns whatever goes wrong into a message and a status. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // picocli would load some hundred classes to convert dates, which no option takes.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    System.exit(run(Environment.ofProcess(), arguments));
  }

  static int run(Environment environment, String... arguments) {
    try {
      int status = dispatch(environment, arguments);
      environment.out().flush();
      return status;
    } catch (StandardOutput.Failure e) {
      return e.readerLeft() ? ExitStatus.DONE : fail(environment, e, ExitStatus.BAD_INPUT);
    } catch (NoAnswerException e) {
      return fail(environment, e, ExitStatus.NO);
    } catch (BadInputException | InvalidModelException | IOException | UncheckedIOException e) {
      return fail(environment, e, ExitStatus.BAD_INPUT);
    } catch (OutOfMemoryError e) {
      long megabytes = Runtime.getRuntime().maxMemory() >> 20;
      return fail(
          environment,
          "Out of memory, at the limit of "
              + megabytes
              + " MB. Try a smaller world, or allow more if this computer has it: JAVA_OPTS=-Xmx"
              + (megabytes / 512 + 1)
              + "g",
          ExitStatus.BAD_INPUT);
    }
  }

  private static int dispatch(Environment environment, String... arguments) throws IOException {
    // The usual ways into the app have nothing to parse, and picocli would delay the first frame.
    boolean plain =
        arguments.length == 0
            || (arguments.length == 1
                && !arguments[0].startsWith("-")
                && !arguments[0].equals("help")
                && !Subcommands.NAMES.contains(arguments[0]));
    return plain
        ? new AppCommand(environment, arguments.length == 0 ? null : arguments[0]).call()
        : new CommandParser(environment).execute(arguments);
  }

  private static int fail(Environment environment, Exception failure, int status) {
    if (failure instanceof BadInputException) {
      // It is safe to print, and may have an example in lines of its own.
      environment.err().println("gridsweep: " + failure.getMessage());
      return status;
    }
    return fail(environment, String.valueOf(failure.getMessage()), status);
  }

  private static int fail(Environment environment, String message, int status) {
    environment.err().println(PlainText.clean("gridsweep: " + message));
    return status;
  }
}

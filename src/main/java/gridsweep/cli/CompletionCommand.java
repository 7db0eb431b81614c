package gridsweep.cli;

import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
    name = "completion",
    description = "Write a script that completes these commands in Bash.",
    footer = "  source <(gridsweep completion)")
final class CompletionCommand implements Callable<Integer> {
  private final Environment environment;

  CompletionCommand(Environment environment) {
    this.environment = environment;
  }

  @Override
  public Integer call() {
    environment.out().print(AutoComplete.bash("gridsweep", new Usage(environment).everything()));
    return ExitStatus.DONE;
  }
}

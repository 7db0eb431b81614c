package gridsweep.cli.commands;

import gridsweep.cli.process.Environment;
import gridsweep.cli.process.ExitStatus;
import gridsweep.lab.runtime.UserContext;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

@Command(
    name = "completion",
    description = "Write a script that completes commands, options, worlds and files in Bash.",
    footer = "  source <(gridsweep completion)")
final class CompletionCommand implements Callable<Integer> {
  private static final Set<String> PATH_LABELS = Set.of("FILE", "DIR", "POLICY");

  private final Environment environment;

  CompletionCommand(Environment environment) {
    this.environment = environment;
  }

  @Override
  public Integer call() {
    CommandLine root = new CommandParser(environment).everything();
    List<CommandSpec> commands =
        Stream.concat(Stream.of(root), root.getSubcommands().values().stream())
            .map(CommandLine::getCommandSpec)
            .toList();
    environment.data().print(AutoComplete.bash("gridsweep", root));
    environment.data().print(worldsAndFiles(commands));
    return ExitStatus.DONE;
  }

  /** picocli offers either listed words or files for an argument. A WORLD can be both. */
  private String worldsAndFiles(List<CommandSpec> commands) {
    return """

    # Adds files and built-in worlds to the commands and options above.
    function _gridsweep() {
      local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} worlds= match
      COMPREPLY=()
      _complete_gridsweep
      [[ $word == -* ]] && return
      case $previous in
        %s) ;;
        %s) return ;;
        *) case $COMP_CWORD:${COMP_WORDS[1]} in 1:*|*:-*|%s) worlds='%s' ;; esac ;;
      esac
      type compopt &>/dev/null && compopt -o filenames 2>/dev/null
      while IFS= read -r match; do
        COMPREPLY+=("$match")
      done < <(compgen -W "$worlds" -- "$word"; compgen -f -- "$word")
    }
    complete -F _gridsweep -o default gridsweep
    """
        .formatted(
            options(commands, option -> PATH_LABELS.contains(option.paramLabel())),
            options(commands, option -> option.arity().min() > 0),
            commands.stream()
                .filter(CompletionCommand::takesWorld)
                .map(command -> "*:" + command.name())
                .collect(Collectors.joining("|")),
            String.join(" ", UserContext.alone(environment.directory()).worlds().names()));
  }

  private static boolean takesWorld(CommandSpec command) {
    return command.positionalParameters().stream()
        .anyMatch(parameter -> parameter.paramLabel().equals("WORLD"));
  }

  /** Returns the names of some options, as a pattern for the shell's {@code case}. */
  private static String options(List<CommandSpec> commands, Predicate<OptionSpec> wanted) {
    return commands.stream()
        .flatMap(command -> command.options().stream())
        .filter(wanted)
        .flatMap(option -> Stream.of(option.names()))
        .distinct()
        .collect(Collectors.joining("|"));
  }
}

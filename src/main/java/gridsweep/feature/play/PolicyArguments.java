package gridsweep.feature.play;

import gridsweep.command.Arguments;
import gridsweep.command.CommandException;
import gridsweep.lab.run.PolicyChoice;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** A count and the name of a policy, in either order, each of which may be left out. */
record PolicyArguments(OptionalLong count, Optional<PolicyChoice> policy) {
  static PolicyArguments read(Arguments arguments, long most) {
    Optional<PolicyChoice> first = named(arguments);
    OptionalLong count =
        arguments.hasNext() ? OptionalLong.of(arguments.whole(1, most)) : OptionalLong.empty();
    Optional<PolicyChoice> policy = first.or(() -> named(arguments));
    if (arguments.hasNext()) {
      throw new CommandException("Name random or optimal; the command policy chooses any other.");
    }
    return new PolicyArguments(count, policy);
  }

  private static Optional<PolicyChoice> named(Arguments arguments) {
    return Stream.of(PolicyChoice.RANDOM, PolicyChoice.OPTIMAL)
        .filter(choice -> arguments.flag(choice.label()))
        .findFirst();
  }
}

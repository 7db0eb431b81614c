package gridsweep.command;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;

/**
 * One row of the command table. It feeds the keys, the {@code :} line, the REPL, the footer, help
 * and the manual.
 *
 * @param usage the name and its arguments, as in {@code sweep [N]}; {@code …} takes any number
 * @param available whether the command works now; if not, a later row of that name or key may
 */
public record Command(
    String usage,
    String summary,
    HelpEntry listing,
    List<Binding> bindings,
    Supplier<? extends Collection<String>> completions,
    BooleanSupplier available,
    Action action) {

  /** What a command does. */
  @FunctionalInterface
  public interface Action {
    /** Returns what to tell the user, if anything; throws {@link CommandException} to refuse. */
    String run(Arguments arguments);
  }

  /** A key, the line that it runs, and its word in the footer, which may be empty. */
  public record Binding(String key, String line, Supplier<String> hint) {}

  /** Where help lists a command's keys, and in which words. */
  public record HelpEntry(Topic topic, String words) {}

  public static Command of(String usage, String summary, Action action) {
    return new Command(
        usage,
        summary,
        new HelpEntry(Topic.HERE, summary),
        List.of(),
        List::of,
        () -> true,
        action);
  }

  public String name() {
    return StringUtils.substringBefore(usage, ' ');
  }

  int mostArguments() {
    return usage.contains("…") ? Integer.MAX_VALUE : usage.split(" ", -1).length - 1;
  }

  /** Binds a key to the bare command, and shows it in the footer unless the hint is empty. */
  public Command key(String key, String hint) {
    return key(key, "", hint);
  }

  /** Binds a key whose word in the footer depends on the moment. */
  public Command key(String key, Supplier<String> hint) {
    return bind(key, "", hint);
  }

  /** Binds a key to the command with these arguments. */
  public Command key(String key, String arguments, String hint) {
    return bind(key, arguments, () -> hint);
  }

  /** Lists the keys in help under a topic, in few enough words for a third of the page. */
  public Command listed(Topic topic, String words) {
    return new Command(
        usage, summary, new HelpEntry(topic, words), bindings, completions, available, action);
  }

  public Command withoutKeys() {
    return withKeys(List.of());
  }

  Command withKeys(List<Binding> keys) {
    return new Command(usage, summary, listing, keys, completions, available, action);
  }

  private Command bind(String key, String arguments, Supplier<String> hint) {
    List<Binding> more = new ArrayList<>(bindings);
    more.add(new Binding(key, (name() + " " + arguments).strip(), hint));
    return withKeys(List.copyOf(more));
  }

  /** Binds the arrows and hjkl to the arguments up, down, left and right. */
  public Command arrows(String hint) {
    return key("Left", "left", hint)
        .key("Up", "up", hint)
        .key("Down", "down", hint)
        .key("Right", "right", hint)
        .key("h", "left", "")
        .key("j", "down", "")
        .key("k", "up", "")
        .key("l", "right", "");
  }

  public Command completing(Supplier<? extends Collection<String>> words) {
    return new Command(usage, summary, listing, bindings, words, available, action);
  }

  /** Adds a condition to when the command is available. */
  public Command when(BooleanSupplier condition) {
    BooleanSupplier both = () -> available.getAsBoolean() && condition.getAsBoolean();
    return new Command(usage, summary, listing, bindings, completions, both, action);
  }

  /** Returns this row with another action, usually one that wraps {@link #action()}. */
  public Command doing(Action other) {
    return new Command(usage, summary, listing, bindings, completions, available, other);
  }
}

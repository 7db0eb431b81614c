package gridsweep.feature.race;

import gridsweep.command.CommandException;
import gridsweep.lab.methods.Methods;
import gridsweep.lab.run.Method;
import gridsweep.solver.dp.Order;
import gridsweep.text.Spelling;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Who runs in a lane: a method and, if it takes one, an order. */
public record RaceEntry(Method method, Order order) {

  /** Returns the word that names this entry in a command. */
  public String word() {
    return method.name() + (method.ordered() ? "/" + order.label() : "");
  }

  /** Reads an order, a method, or {@code method/order}; what is left out is as in {@code usual}. */
  static RaceEntry read(String word, RaceEntry usual) {
    RaceEntry entry = usual;
    for (String part : word.toLowerCase(Locale.ROOT).split("/", 2)) {
      Optional<Order> order =
          Arrays.stream(Order.values()).filter(each -> each.label().equals(part)).findAny();
      if (order.isPresent() && !entry.method.ordered()) {
        throw new CommandException(entry.method.name() + " has an order of its own.");
      }
      entry =
          order.isPresent()
              ? new RaceEntry(entry.method, order.get())
              : new RaceEntry(method(part), entry.order);
    }
    return entry;
  }

  private static Method method(String name) {
    return Methods.named(name)
        .orElseThrow(
            () -> new CommandException(Spelling.unknown("order or algorithm", name, words())));
  }

  static List<String> words() {
    return Stream.concat(
            Arrays.stream(Order.values()).map(Order::label), Methods.ALL.stream().map(Method::name))
        .toList();
  }
}

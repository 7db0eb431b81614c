package gridsweep.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Builds a model from rows that name their states and actions, in any order.
 *
 * <pre>{@code
 * Model model = Model.builder().gamma(0.9)
 *     .add("home", "work", "home", 0.8, 1)
 *     .add("home", "work", "retired", 0.2, 10)
 *     .build();
 * }</pre>
 *
 * <p>States are numbered in the order of their first own rows; those with no row of their own are
 * terminal and come last. A state's actions are in the order of their first rows. The rules of
 * {@link ModelBuilder} apply.
 */
public final class NamedModelBuilder {
  private final Numbering states = new Numbering();
  private final Numbering actions = new Numbering();
  private final Numbering owners = new Numbering();
  private final Map<String, Double> starts = new LinkedHashMap<>();

  /** For each run of rows with the same state and action: those two, and its first row. */
  private int[] owner = new int[16];

  private int[] action = new int[16];
  private int[] firstRow = new int[17];
  private int runs;
  private final OutcomeList outcomes = new OutcomeList();
  private double gamma = 0.99;
  private boolean normalizes;
  private UnaryOperator<List<String>> order = UnaryOperator.identity();

  NamedModelBuilder() {}

  /** Sets the discount, which is 0.99 by default. */
  public NamedModelBuilder gamma(double discount) {
    gamma = discount;
    return this;
  }

  /** Rescales each action's probabilities to a sum of 1, whatever their sum is. */
  public NamedModelBuilder normalize() {
    normalizes = true;
    return this;
  }

  /** Numbers the states in another order, which a function makes from their usual one. */
  public NamedModelBuilder order(UnaryOperator<List<String>> reorder) {
    order = reorder;
    return this;
  }

  /** Adds one outcome of taking an action in a state. */
  public NamedModelBuilder add(String from, String by, String to, double chance, double pay) {
    return row(from, by, states.number(to), chance, pay);
  }

  /** Adds an outcome after which nothing more is earned. */
  public NamedModelBuilder end(String from, String by, double chance, double pay) {
    return row(from, by, Model.END, chance, pay);
  }

  /** Gives a state the next number now. It is terminal unless it gets a row. */
  public NamedModelBuilder state(String name) {
    owners.number(name);
    return this;
  }

  /** Makes sure that a state exists, without fixing its number. */
  public NamedModelBuilder mention(String name) {
    states.number(name);
    return this;
  }

  /** Lets episodes begin in a state, with a chance in proportion to the weight. */
  public NamedModelBuilder start(String state, double weight) {
    starts.merge(state, weight, Double::sum);
    return this;
  }

  /**
   * Returns the model of the rows so far.
   *
   * @throws InvalidModelException naming the state and the action of the first fault
   */
  public Model build() {
    return build(note -> {});
  }

  /** Builds as {@link #build()} does, and passes on a note if probabilities were rescaled. */
  public Model build(Consumer<String> notes) {
    List<String> usual = new ArrayList<>(owners.names);
    states.names.stream().filter(name -> owners.state(name) < 0).forEach(usual::add);
    Numbering names = new Numbering();
    order.apply(usual).forEach(names::number);
    int[] ownerNumbers = owners.names.stream().mapToInt(names::number).toArray();
    int[] renumbered = states.names.stream().mapToInt(names::number).toArray();
    ModelBuilder model = new ModelBuilder(names.names.size());
    if (normalizes) {
      model.normalize();
    }
    int[] firstOfState = new int[names.names.size()];
    int[] laterInState = new int[runs];
    Arrays.fill(firstOfState, -1);
    for (int r = runs - 1; r >= 0; r--) {
      laterInState[r] = firstOfState[ownerNumbers[owner[r]]];
      firstOfState[ownerNumbers[owner[r]]] = r;
    }
    int[] lastOfAction = new int[actions.names.size()];
    int[] laterInAction = new int[runs];
    boolean[] continues = new boolean[runs];
    Arrays.fill(lastOfAction, -1);
    Arrays.fill(laterInAction, -1);
    for (int first : firstOfState) {
      for (int r = first; r >= 0; r = laterInState[r]) {
        int last = lastOfAction[action[r]];
        if (last >= 0 && owner[last] == owner[r]) {
          laterInAction[last] = r;
          continues[r] = true;
        }
        lastOfAction[action[r]] = r;
      }
      model.state();
      for (int r = first; r >= 0; r = laterInState[r]) {
        if (!continues[r]) {
          model.action(actions.name(action[r]));
          for (int run = r; run >= 0; run = laterInAction[run]) {
            outcomes.addTo(model, firstRow[run], firstRow[run + 1], renumbered);
          }
        }
      }
    }
    starts.forEach((name, weight) -> model.start(known(names, name), weight));
    Model built = model.build(gamma, names);
    model.rescaling(names).ifPresent(notes);
    return built;
  }

  private static int known(StateNames names, String name) {
    int state = names.state(name);
    if (state < 0) {
      throw new InvalidModelException("there is no state " + name + " to start in");
    }
    return state;
  }

  private NamedModelBuilder row(String from, String by, int to, double chance, double pay) {
    int state = owners.number(from);
    int choice = actions.number(by);
    if (runs == 0 || owner[runs - 1] != state || action[runs - 1] != choice) {
      beginRun(state, choice);
    }
    outcomes.add(to, chance, pay);
    firstRow[runs] = outcomes.size();
    return this;
  }

  private void beginRun(int state, int choice) {
    if (runs == owner.length) {
      owner = Arrays.copyOf(owner, 2 * runs);
      action = Arrays.copyOf(action, 2 * runs);
      firstRow = Arrays.copyOf(firstRow, 2 * runs + 1);
    }
    owner[runs] = state;
    action[runs++] = choice;
  }

  /** Numbers names in the order in which they come. */
  private static final class Numbering implements StateNames {
    private static final int NUMERAL_DIGITS = 6;

    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();

    /** For the names that are numerals, the number plus 1. The map holds the others. */
    private int[] byNumeral = new int[0];

    private @Nullable String lastName;
    private int last;

    int number(String name) {
      Objects.requireNonNull(name, "a state or an action needs a name");
      // The rows of a state or an action mostly stand together.
      if (!name.equals(lastName)) {
        int known = state(name);
        last = known < 0 ? add(name) : known;
        lastName = name;
      }
      return last;
    }

    private int add(String name) {
      int numeral = numeral(name);
      if (numeral >= byNumeral.length) {
        byNumeral = Arrays.copyOf(byNumeral, numeral + numeral / 2 + 1);
      }
      if (numeral < 0) {
        numbers.put(name, names.size());
      } else {
        byNumeral[numeral] = names.size() + 1;
      }
      names.add(name);
      return names.size() - 1;
    }

    /** Returns the value of a name such as 0 or 250, or -1 for any other name. */
    private static int numeral(String name) {
      int length = name.length();
      if (length == 0 || length > NUMERAL_DIGITS || (length > 1 && name.charAt(0) == '0')) {
        return -1;
      }
      int value = 0;
      for (int i = 0; i < length; i++) {
        int digit = name.charAt(i) - '0';
        if (digit < 0 || digit > 9) {
          return -1;
        }
        value = 10 * value + digit;
      }
      return value;
    }

    @Override
    public String name(int state) {
      return names.get(state);
    }

    @Override
    public int state(String name) {
      int numeral = numeral(name);
      if (numeral < 0) {
        return numbers.getOrDefault(name, -1);
      }
      return numeral < byNumeral.length ? byNumeral[numeral] - 1 : -1;
    }
  }
}

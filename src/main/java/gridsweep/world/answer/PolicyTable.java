package gridsweep.world.answer;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Solution;
import gridsweep.table.printed.PrintedTable.Row;
import gridsweep.table.printed.WrittenNumber;
import gridsweep.text.Spelling;
import gridsweep.world.Actions;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An answer read as a policy: the actions that it names for each state, or their probabilities. */
public final class PolicyTable {
  /** The share of right actions that speaks for an order other than Gymnasium's two. */
  private static final double CONVINCING = 0.75;

  private static final int MOST_KNOWN = 10_000;
  private static final Pattern ONE_DIGIT = Pattern.compile("[1-9](\\.0*)?");

  private final Answer answer;
  private final Model model;
  private final ActionNotation notation;
  private final int[][] actions;
  private boolean numbered;
  private long entries;

  /** States of one shape have the same actions, so the same words mean the same in them. */
  private record WrittenActions(int shape, List<String> names, List<String> cells) {}

  private PolicyTable(Answer answer, ActionNotation notation) {
    this.answer = answer;
    this.notation = notation;
    model = answer.world().model();
    actions = new int[model.states()][];
    Map<WrittenActions, int[]> known = new HashMap<>();
    for (int state = 0; state < actions.length; state++) {
      // There is nothing to choose at an exit, and learners write all sorts of things there.
      if (!answer.isAsked(state) || model.actions(state) == 1) {
        actions[state] = new int[answer.isAsked(state) ? 1 : 0];
        continue;
      }
      Row row = answer.at(state);
      WrittenActions entry =
          new WrittenActions(model.shape(state), row.names(), List.copyOf(row.cells()));
      entries += row.cells().isEmpty() ? 0 : 1;
      int[] read = known.get(entry);
      if (read == null) {
        read = read(state, row);
        numbered = numbered || words(row).anyMatch(WrittenNumber::is);
        if (known.size() < MOST_KNOWN) {
          known.put(entry, read);
        }
      }
      actions[state] = read;
    }
  }

  /** Reads numbered actions in the order under which the most of them are optimal. */
  public static PolicyTable of(
      Answer answer, List<ActionNotation> orders, Supplier<Solution> optimal) {
    PolicyTable table = inBestOrder(answer, orders, optimal);
    return answer
        .asExported()
        .map(exported -> inBestOrder(exported, orders, optimal))
        .filter(
            other ->
                other.agreements(optimal.get())
                    > Math.max(
                        (double) table.agreements(optimal.get()),
                        CONVINCING * (double) answer.choices().count()))
        .orElse(table);
  }

  private static PolicyTable inBestOrder(
      Answer answer, List<ActionNotation> orders, Supplier<Solution> optimal) {
    PolicyTable best = counted(answer, orders.get(0));
    if (orders.size() == 1 || best.note().isEmpty()) {
      return best;
    }
    Solution truth = optimal.get();
    long enough = (long) (CONVINCING * (double) answer.choices().count());
    for (int i = 1; i < orders.size(); i++) {
      PolicyTable other = counted(answer, orders.get(i));
      if (other.agreements(truth) > Math.max(best.agreements(truth), i < 2 ? 0 : enough)) {
        best = other;
      }
    }
    return best;
  }

  /** Counts the actions from 1 if that alone makes all of them readable. */
  private static PolicyTable counted(Answer answer, ActionNotation notation) {
    PolicyTable table = new PolicyTable(answer, notation);
    if (table.unreadable().findAny().isEmpty()
        || !answer.cells().allMatch(ONE_DIGIT.asMatchPredicate())) {
      return table;
    }
    PolicyTable fromOne = new PolicyTable(answer, notation.fromOne());
    return fromOne.unreadable().findAny().isEmpty() ? fromOne : table;
  }

  /** Tells whether the answer is a policy whatever its title says: words, or probabilities. */
  public static boolean isEvident(Answer answer) {
    Content titled = answer.title().content();
    return answer.cells().noneMatch(WrittenNumber::is)
        || (titled != Content.VALUES
            && answer.isPerAction()
            && answer
                .choices()
                .allMatch(s -> answer.at(s).cells().isEmpty() || answer.hasProbabilities(s)))
        || (titled == Content.POLICY && answer.choices().anyMatch(s -> answer.at(s).hasNames()));
  }

  private IntStream unreadable() {
    return answer
        .choices()
        .filter(
            s ->
                actions[s].length == 0
                    && !answer.at(s).cells().stream().allMatch(ActionNotation::isPlaceholder));
  }

  /** Tells whether a state has a number, such as a stake of 0, that is not one of its actions. */
  public boolean isIllegal(int state) {
    List<String> cells = answer.at(state).cells();
    return answer.isAsked(state)
        && actions[state].length == 0
        && cells.size() == 1
        && WrittenNumber.is(model.actionName(state, 0))
        && WrittenNumber.parse(cells.get(0)).filter(WrittenNumber::whole).isPresent();
  }

  private int[] read(int state, Row row) {
    IntStream named =
        answer.hasProbabilities(state)
            ? possible(row).map(i -> notation.ofColumn(state, row, i))
            : row.cells().stream()
                .filter(cell -> !row.hasNames() && !ActionNotation.isPlaceholder(cell))
                .map(cell -> notation.read(state, cell))
                .flatMapToInt(ties -> ties.length == 0 ? IntStream.of(-1) : Arrays.stream(ties));
    int[] read = named.toArray();
    return Arrays.stream(read).anyMatch(action -> action < 0) ? new int[0] : read;
  }

  /** Returns the places in a row of probabilities that are above 0. */
  private static IntStream possible(Row row) {
    return IntStream.range(0, row.cells().size())
        .filter(i -> WrittenNumber.valueOf(row.cells().get(i)) > 0);
  }

  public Answer answer() {
    return answer;
  }

  /** Returns a state's actions; none if it has no entry, or one that cannot be read. */
  public int[] actions(int state) {
    return actions[state];
  }

  /** Returns the states with a choice for which the table names an action. */
  public IntStream answered() {
    return answer.choices().filter(state -> actions[state].length > 0);
  }

  /** Counts the states in which all the table's actions are among the solution's best. */
  public long agreements(Solution solution) {
    return answered().filter(state -> agrees(solution, state)).count();
  }

  public boolean agrees(Solution solution, int state) {
    int[] best = solution.actions(state);
    for (int action : actions[state]) {
      if (Arrays.binarySearch(best, action) < 0) {
        return false;
      }
    }
    return true;
  }

  /** Tells whether most of the entries name actions. */
  public boolean isMostlyReadable() {
    return 2 * answered().count() > entries;
  }

  /** Says which action each number was taken for, if that had to be decided. */
  public Optional<String> note() {
    return notation.note().filter(note -> numbered);
  }

  private static Stream<String> words(Row row) {
    return (row.hasNames() ? row.names() : row.cells()).stream();
  }

  /** Refuses the first entry that cannot be read, or perhaps only those that are not illegal. */
  public void requireReadable(boolean illegalAllowed) {
    for (int state : unreadable().filter(s -> !isIllegal(s) || !illegalAllowed).toArray()) {
      Row row = answer.at(state);
      if (row.hasNames() != answer.hasProbabilities(state)) {
        throw answer.fault(state, "the probabilities of its actions do not add up to 1");
      }
      for (String word : words(row).toList()) {
        if (!ActionNotation.isPlaceholder(word) && notation.read(state, word).length == 0) {
          throw answer.fault(state, Spelling.unknown("action", word, Actions.names(model, state)));
        }
      }
    }
  }

  /** Returns the policy. Tied actions are equally likely, and {@code otherwise} fills the gaps. */
  public Policy policy(IntUnaryOperator otherwise) {
    return Policy.of(model, probabilities(otherwise, true));
  }

  /** Returns the probability of each pair, as written or else rescaled to sums of 1. */
  public double[] probabilities(IntUnaryOperator otherwise, boolean rescaled) {
    double[] probabilities = new double[model.pairs()];
    for (int state = 0; state < model.states(); state++) {
      if (actions[state].length > 0) {
        double[] weights = weights(state);
        double sum = rescaled || !answer.hasProbabilities(state) ? Arrays.stream(weights).sum() : 1;
        for (int i = 0; i < weights.length; i++) {
          probabilities[model.pair(state, actions[state][i])] += weights[i] / sum;
        }
      } else if (!model.terminal(state)) {
        probabilities[model.pair(state, otherwise.applyAsInt(state))] = 1;
      }
    }
    return probabilities;
  }

  private double[] weights(int state) {
    Row row = answer.at(state);
    return actions[state].length > 1 && answer.hasProbabilities(state)
        ? possible(row).mapToDouble(i -> WrittenNumber.valueOf(row.cells().get(i))).toArray()
        : Arrays.stream(actions[state]).mapToDouble(action -> 1).toArray();
  }
}

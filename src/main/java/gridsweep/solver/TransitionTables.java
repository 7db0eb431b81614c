package gridsweep.solver;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A model's transitions.
 *
 * <p>A state is a list of successors and a <em>shape</em>. A shape is a list of <em>choices</em>,
 * one for each action. A choice has a name, a list of rewards and a <em>row</em>, which gives each
 * outcome a probability and a <em>slot</em> in the list of successors. Equal shapes, rows and
 * reward lists are stored once, so a grid costs about 30 bytes a state.
 */
final class TransitionTables {
  /** A choice is stored as the numbers of its row, its list of rewards and its name. */
  static final int CHOICE_INTS = 3;

  /** The most successors of a state in a model that has {@link #stencil}s. */
  static final int STENCIL = 4;

  final int[] shape;
  final int[] firstPair;
  final int[] firstSuccessor;
  final int[] successor;
  final int[] firstChoice;
  final int[] width;
  final int[] row;
  final int[] rewardList;
  final int[] name;
  final double[] expectedReward;
  final int[] firstOutcome;
  final int[] slot;
  final double[] probability;

  /** A stencil holds the probabilities of all its slots, and then the mean reward. */
  static final int STENCIL_DOUBLES = STENCIL + 1;

  /**
   * Each choice once more, as a stencil. It is empty if a state has more than {@link #STENCIL}
   * successors. So that all slots can be read, {@code successor} is padded.
   */
  final double[] stencil;

  /** For each shape, the outcomes of all its actions. */
  final int[] shapeOutcomes;

  final int[] firstReward;
  final double[] reward;
  final String[] actionNames;
  final int nonTerminalStates;
  final boolean canEnd;
  final boolean sharesSuccessors;
  final double largestReward;
  final double leastCost;
  final int mostOutcomes;
  final long totalOutcomes;

  /** Made on first use. It is immutable, so threads that race merely make it twice. */
  @Nullable FlatRows flatRows;

  TransitionTables(
      int[] shape,
      int[] firstSuccessor,
      int[] successor,
      ListPool shapes,
      int[] firstOutcome,
      int[] slot,
      double[] probability,
      ListPool rewards,
      String[] actionNames) {
    this.shape = shape;
    this.firstSuccessor = firstSuccessor;
    this.successor = successor;
    this.actionNames = actionNames;
    firstChoice = shapes.first();
    row = shapes.column(0);
    rewardList = shapes.column(1);
    name = shapes.column(2);
    expectedReward = shapes.doubles();
    this.firstOutcome = firstOutcome;
    this.slot = slot;
    this.probability = probability;
    firstReward = rewards.first();
    reward = rewards.doubles();
    width = widths();
    stencil = stencils();
    shapeOutcomes = new int[width.length];
    for (int k = 0; k < width.length; k++) {
      for (int c = firstChoice[k]; c < firstChoice[k + 1]; c++) {
        shapeOutcomes[k] += firstOutcome[row[c] + 1] - firstOutcome[row[c]];
      }
    }
    firstPair = new int[shape.length + 1];
    int acting = 0;
    long outcomes = 0;
    boolean shared = true;
    for (int s = 0; s < shape.length; s++) {
      int actions = firstChoice[shape[s] + 1] - firstChoice[shape[s]];
      firstPair[s + 1] = firstPair[s] + actions;
      acting += Math.min(actions, 1);
      shared &= width[shape[s]] == successor.length - STENCIL;
      outcomes += shapeOutcomes[shape[s]];
    }
    totalOutcomes = outcomes;
    sharesSuccessors = shared;
    nonTerminalStates = acting;
    canEnd = acting < shape.length || holdsEnd(successor);
    largestReward = largestSize(reward);
    leastCost = leastCost(expectedReward);
    mostOutcomes = longestList(firstOutcome);
  }

  /** Shares the successors and the rows, so it is much faster than building a model. */
  TransitionTables withRewards(IntPredicate acting, ActionValues rewards) {
    ListPool shapes = new ListPool(CHOICE_INTS);
    ListPool lists = new ListPool(0);
    int[] choices = new int[CHOICE_INTS * longestList(firstChoice)];
    double[] means = new double[longestList(firstChoice)];
    double[] single = new double[1];
    int[] newShape = new int[shape.length];
    shapes.intern(choices, means, 0); // shape 0 is a terminal state's
    // What the last state of each old shape paid and became, which the next one mostly does too.
    double[] paid = new double[row.length];
    int[] became = new int[width.length];
    for (int s = 0; s < shape.length; s++) {
      int actions = acting.test(s) ? firstPair[s + 1] - firstPair[s] : 0;
      int first = choice(s, 0);
      boolean same = became[shape[s]] != 0;
      for (int a = 0; a < actions; a++) {
        means[a] = rewards.q(s, a) + 0.0; // never -0
        same &= means[a] == paid[first + a];
        paid[first + a] = means[a];
      }
      for (int a = 0; a < actions && !same; a++) {
        single[0] = means[a];
        choices[a * CHOICE_INTS] = row[first + a];
        choices[a * CHOICE_INTS + 1] = lists.intern(choices, single, 1);
        choices[a * CHOICE_INTS + 2] = name[first + a];
      }
      if (actions > 0) {
        became[shape[s]] = same ? became[shape[s]] : shapes.intern(choices, means, actions);
        newShape[s] = became[shape[s]];
      }
    }
    return new TransitionTables(
        newShape,
        firstSuccessor,
        successor,
        shapes,
        firstOutcome,
        slot,
        probability,
        lists,
        actionNames);
  }

  int choice(int state, int action) {
    return firstChoice[shape[state]] + action;
  }

  private static boolean holdsEnd(int[] states) {
    for (int state : states) {
      if (state == Model.END) {
        return true;
      }
    }
    return false;
  }

  private static double leastCost(double[] rewards) {
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; least > 0 && i < rewards.length; i++) {
      least = -rewards[i] < least ? -rewards[i] : least;
    }
    return Math.max(0, least);
  }

  private static double largestSize(double[] numbers) {
    double largest = 0;
    for (double number : numbers) {
      largest = Math.max(largest, Math.abs(number));
    }
    return largest;
  }

  private static int longestList(int[] first) {
    int longest = 0;
    for (int i = 1; i < first.length; i++) {
      longest = Math.max(longest, first[i] - first[i - 1]);
    }
    return longest;
  }

  private double[] stencils() {
    boolean manyCopies = row.length > Math.max(1 << 16, 2L * firstOutcome.length);
    if (manyCopies || Arrays.stream(slot).anyMatch(each -> each >= STENCIL)) {
      return new double[0];
    }
    double[] stencils = new double[STENCIL_DOUBLES * row.length];
    for (int c = 0; c < row.length; c++) {
      for (int j = firstOutcome[row[c]]; j < firstOutcome[row[c] + 1]; j++) {
        stencils[STENCIL_DOUBLES * c + slot[j]] += probability[j];
      }
      stencils[STENCIL_DOUBLES * c + STENCIL] = expectedReward[c];
    }
    return stencils;
  }

  /** Returns how many successors a state of each shape has. */
  private int[] widths() {
    int[] ofRow = new int[firstOutcome.length - 1];
    for (int r = 0; r < ofRow.length; r++) {
      for (int j = firstOutcome[r]; j < firstOutcome[r + 1]; j++) {
        ofRow[r] = Math.max(ofRow[r], slot[j] + 1);
      }
    }
    int[] widths = new int[firstChoice.length - 1];
    for (int k = 0; k < widths.length; k++) {
      for (int c = firstChoice[k]; c < firstChoice[k + 1]; c++) {
        widths[k] = Math.max(widths[k], ofRow[row[c]]);
      }
    }
    return widths;
  }
}

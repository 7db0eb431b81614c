package gridsweep.world.classic;

import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.world.Rules;
import gridsweep.world.board.Board;
import gridsweep.world.board.TableBoard;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** Blackjack from an infinite deck, against a dealer who sticks on every 17. */
public final class Blackjack implements Rules {
  private static final int LOWEST_CHOICE = 12;
  private static final int DEALER_STICKS = 17;
  private static final int BEST = 21;
  private static final int ACE = 1;
  private static final int TEN = 10;
  private static final int SUMS = BEST - LOWEST_CHOICE + 1;
  private static final int HANDS = 2 * SUMS;

  /** The sum of some cards, which is soft while an ace counts as 11. */
  private record Hand(int sum, boolean soft) {
    static final Hand EMPTY = new Hand(0, false);

    Hand plus(int card) {
      int hard = sum - (soft ? TEN : 0) + card;
      boolean usableAce = (soft || card == ACE) && hard + TEN <= BEST;
      return new Hand(usableAce ? hard + TEN : hard, usableAce);
    }

    /** The chance of each hand that drawing up to a sum ends on. */
    Map<Hand, Double> drawnTo(int enough, Map<Hand, Map<Hand, Double>> known) {
      if (sum >= enough) {
        return Map.of(this, 1.0);
      }
      Map<Hand, Double> ends = known.get(this);
      if (ends == null) {
        ends = new HashMap<>();
        for (int card = ACE; card <= TEN; card++) {
          for (Map.Entry<Hand, Double> end : plus(card).drawnTo(enough, known).entrySet()) {
            ends.merge(end.getKey(), chance(card) * end.getValue(), Double::sum);
          }
        }
        known.put(this, ends);
      }
      return ends;
    }

    int state(int shown) {
      return ((soft ? 0 : SUMS) + sum - LOWEST_CHOICE) * TEN + shown - ACE;
    }
  }

  @Override
  public String title() {
    return "Blackjack";
  }

  @Override
  public String about() {
    return "Easy to play out and awkward to write as a table: the classic case for Monte Carlo. From Sutton & Barto.";
  }

  @Override
  public Board board(Model model) {
    List<String> shown = List.of("A", "2", "3", "4", "5", "6", "7", "8", "9", "10");
    return new TableBoard(
        List.of("usable ace", "no usable ace"),
        TableBoard.Dimension.counting("player's sum", LOWEST_CHOICE, BEST),
        new TableBoard.Dimension("dealer shows", shown));
  }

  /** The policy of Sutton & Barto's examples 5.1 and 5.4. Action 0 hits, and 1 sticks. */
  @Override
  public Map<String, IntUnaryOperator> policies() {
    return Map.of("stick-on-20", state -> LOWEST_CHOICE + state / TEN % SUMS >= 20 ? 1 : 0);
  }

  @Override
  public Model model() {
    ModelBuilder model = new ModelBuilder(HANDS * TEN);
    List<String> names = new ArrayList<>();
    Map<Hand, Double> deal = Hand.EMPTY.drawnTo(LOWEST_CHOICE, new HashMap<>());
    Map<Hand, Map<Hand, Double>> dealers = new HashMap<>();
    for (int index = 0; index < HANDS; index++) {
      Hand hand = new Hand(LOWEST_CHOICE + index % SUMS, index < SUMS);
      for (int shown = ACE; shown <= TEN; shown++) {
        names.add(hand.sum + "," + shown + (hand.soft ? ",soft" : ",hard"));
        model.state().start(hand.state(shown), deal.getOrDefault(hand, 0.0) * chance(shown));
        addHit(model, hand, shown);
        addStick(model, hand, Hand.EMPTY.plus(shown).drawnTo(DEALER_STICKS, dealers));
      }
    }
    return model.build(1, new ListedNames(names));
  }

  private static void addHit(ModelBuilder model, Hand hand, int shown) {
    model.action("hit");
    for (int card = ACE; card <= TEN; card++) {
      Hand next = hand.plus(card);
      boolean bust = next.sum > BEST;
      model.outcome(bust ? Model.END : next.state(shown), chance(card), bust ? -1 : 0);
    }
  }

  private static void addStick(ModelBuilder model, Hand hand, Map<Hand, Double> dealer) {
    model.action("stick");
    for (int sum = DEALER_STICKS; sum < DEALER_STICKS + TEN; sum++) {
      double chance =
          dealer.getOrDefault(new Hand(sum, true), 0.0)
              + dealer.getOrDefault(new Hand(sum, false), 0.0);
      model.outcome(Model.END, chance, sum > BEST ? 1 : Integer.signum(hand.sum - sum));
    }
  }

  /** Court cards count as tens. */
  private static double chance(int card) {
    return (card == TEN ? 4 : 1) / 13.0;
  }
}

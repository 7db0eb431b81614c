package gridsweep.lesson.attempt;

import gridsweep.formula.FunctionTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** The random choices in a lesson's numbers. The next round picks the next item of every list. */
public final class RandomPicks {
  private final SplittableRandom random;
  private final int round;
  private boolean used;

  public RandomPicks(long seed, int round) {
    random = new SplittableRandom(seed);
    this.round = round;
  }

  public FunctionTable addTo(FunctionTable functions) {
    return functions.add("pick(list)", call -> pick(call.items(0)));
  }

  public <T> T pick(List<T> items) {
    used |= items.size() > 1;
    return items.get(Math.floorMod((long) random.nextInt(items.size()) + round, items.size()));
  }

  public <T> List<T> shuffled(List<T> items) {
    List<T> mixed = new ArrayList<>(items);
    Collections.shuffle(mixed, new Random(random.nextLong() + round));
    return mixed;
  }

  /** Tells whether another round would give other numbers. */
  public boolean vary() {
    return used;
  }
}

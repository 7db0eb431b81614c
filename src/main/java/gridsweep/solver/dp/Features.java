package gridsweep.solver.dp;

import gridsweep.solver.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The numbers that describe a state to {@link FittedIteration}, whose values are weighted sums of
 * them.
 *
 * @param count how many numbers describe a state; at most {@link #MOST}
 * @param describe returns a state's numbers
 */
public record Features(int count, IntFunction<double[]> describe) {
  /** The most features: a fit takes time in their number cubed. */
  public static final int MOST = 1_024;

  /** Checks the count. */
  public Features {
    requireAffordable(count);
  }

  /** Returns a constant and the coordinates themselves, which can only fit a plane. */
  public static Features coordinates(Model model, IntFunction<double[]> coordinates) {
    return polynomial(model, coordinates, 1);
  }

  /** Returns every product of at most {@code degree} coordinates, each scaled to −1 … 1. */
  public static Features polynomial(Model model, IntFunction<double[]> coordinates, int degree) {
    if (degree < 0) {
      throw new IllegalArgumentException("the degree must be at least 0, not " + degree);
    }
    BoundingBox box = BoundingBox.around(model, coordinates);
    List<Product> products = new ArrayList<>(List.of(new Product(0, 0, 0)));
    for (int i = 0; i < products.size(); i++) {
      Product parent = products.get(i);
      for (int axis = parent.axis; parent.degree < degree && axis < box.axes(); axis++) {
        products.add(new Product(i, axis, parent.degree + 1));
      }
      requireAffordable(products.size());
    }
    return new Features(
        products.size(),
        state -> {
          double[] place = box.place(state);
          double[] features = new double[products.size()];
          features[0] = 1;
          for (int i = 1; i < features.length; i++) {
            Product product = products.get(i);
            features[i] = features[product.parent] * (2 * place[product.axis] - 1);
          }
          return features;
        });
  }

  /** Returns a 1 for the tile that a state is in and a 0 for the others, with so many a side. */
  public static Features tiles(Model model, IntFunction<double[]> coordinates, int perSide) {
    if (perSide < 1) {
      throw new IllegalArgumentException("a side needs at least 1 tile, not " + perSide);
    }
    BoundingBox box = BoundingBox.around(model, coordinates);
    int count = (int) Math.pow(perSide, box.axes());
    return new Features(
        count,
        state -> {
          int tile = 0;
          for (double share : box.place(state)) {
            tile = tile * perSide + Math.min(perSide - 1, (int) (share * perSide));
          }
          double[] features = new double[count];
          features[tile] = 1;
          return features;
        });
  }

  private static void requireAffordable(int count) {
    if (count < 1 || count > MOST) {
      throw new IllegalArgumentException("there must be from 1 to " + MOST + " features");
    }
  }

  /** An earlier product times one coordinate. */
  private record Product(int parent, int axis, int degree) {}

  /** The range of each coordinate that varies among the states with actions. */
  private record BoundingBox(IntFunction<double[]> coordinates, List<Side> sides) {
    private record Side(int axis, double low, double high) {}

    static BoundingBox around(Model model, IntFunction<double[]> coordinates) {
      double[] low = coordinates.apply(0).clone();
      double[] high = low.clone();
      Arrays.fill(low, Double.POSITIVE_INFINITY);
      Arrays.fill(high, Double.NEGATIVE_INFINITY);
      for (int s = 0; s < model.states(); s++) {
        double[] point = model.terminal(s) ? new double[0] : coordinates.apply(s);
        for (int axis = 0; axis < point.length; axis++) {
          low[axis] = Math.min(low[axis], point[axis]);
          high[axis] = Math.max(high[axis], point[axis]);
        }
      }
      List<Side> sides = new ArrayList<>();
      for (int axis = 0; axis < low.length; axis++) {
        if (low[axis] < high[axis]) {
          sides.add(new Side(axis, low[axis], high[axis]));
        }
      }
      return new BoundingBox(coordinates, sides);
    }

    int axes() {
      return sides.size();
    }

    /** Returns how far along each side a state is, from 0 to 1. */
    double[] place(int state) {
      double[] point = coordinates.apply(state);
      double[] place = new double[axes()];
      for (int i = 0; i < place.length; i++) {
        Side side = sides.get(i);
        place[i] = (point[side.axis] - side.low) / (side.high - side.low);
      }
      return place;
    }
  }
}

package gridsweep.world.classic;

import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.world.Parameter;
import gridsweep.world.Rules;
import gridsweep.world.board.Board;
import gridsweep.world.board.Direction;
import gridsweep.world.board.TrackBoard;
import gridsweep.world.board.TrackBoard.Car;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Sutton & Barto's exercise 5.12. A state is a cell and a velocity that a car can reach, named
 * {@code row,column,up,right}. An action changes each part of the velocity by at most 1.
 */
public final class Racetrack implements Rules {
  private static final List<String> MAP =
      List.of(
          "#########.........G",
          "######............G",
          "#####.............G",
          "####..............G",
          "####........#######",
          "###........########",
          "###.......#########",
          "###......##########",
          "##.......##########",
          "#.......###########",
          "#.......###########",
          "#......############",
          ".......############",
          "......#############",
          "......#############",
          "......#############",
          "SSSSSS#############");

  private final double noise;
  private final List<Car> cars = reachable();
  private final ListedNames names = new ListedNames(cars.stream().map(Racetrack::name).toList());

  /** Takes the chance that an action leaves the velocity as it was. */
  public Racetrack(double noise) {
    this.noise = noise;
  }

  @Override
  public String title() {
    return "Racetrack";
  }

  @Override
  public String about() {
    return "Steer by changing speed; a crash starts you again. Press p to drive. Few states lie on a good line, so rtdp values the start with fewer backups.";
  }

  private static String name(Car car) {
    return car.row() + "," + car.column() + "," + car.up() + "," + car.right();
  }

  private static char ground(int row, int column) {
    return row < 0 || column >= MAP.get(0).length() ? '#' : MAP.get(row).charAt(column);
  }

  private static List<Car> starts() {
    int last = MAP.size() - 1;
    return IntStream.range(0, MAP.get(last).length())
        .filter(column -> ground(last, column) == 'S')
        .mapToObj(column -> new Car(last, column, 0, 0))
        .toList();
  }

  /** Returns the car after each action's change of velocity. It may not reverse, or stop. */
  private static Map<String, Car> actions(Car car) {
    Map<String, Car> actions = new LinkedHashMap<>();
    if (ground(car.row(), car.column()) == 'G') {
      return actions;
    }
    actions.put("coast", car);
    for (Direction way : Direction.values()) {
      int up = car.up() - way.rowStep();
      int right = car.right() + way.columnStep();
      if (Math.min(up, right) >= 0 && Math.max(up, right) < TrackBoard.SPEEDS) {
        actions.put(way.label(), new Car(car.row(), car.column(), up, right));
      }
    }
    actions.values().removeIf(changed -> changed.up() == 0 && changed.right() == 0);
    return actions;
  }

  /** Returns where one step may take a car: along its velocity, or to any start if it crashes. */
  private static List<Car> drive(Car car) {
    int cells = Math.max(car.up(), car.right());
    for (int cell = 1; cell <= cells; cell++) {
      int row = car.row() - Math.round((float) car.up() * cell / cells);
      int column = car.column() + Math.round((float) car.right() * cell / cells);
      if (ground(row, column) == '#') {
        return starts();
      }
      if (ground(row, column) == 'G') {
        return List.of(new Car(row, column, 0, 0));
      }
    }
    return List.of(
        new Car(car.row() - car.up(), car.column() + car.right(), car.up(), car.right()));
  }

  private static List<Car> reachable() {
    List<Car> found = new ArrayList<>(starts());
    Set<Car> seen = new HashSet<>(found);
    for (int i = 0; i < found.size(); i++) {
      for (Car changed : actions(found.get(i)).values()) {
        drive(changed).stream().filter(seen::add).forEach(found::add);
      }
    }
    found.sort(
        Comparator.comparingInt((Car car) -> -car.row())
            .thenComparingInt(Car::column)
            .thenComparingInt(Car::up)
            .thenComparingInt(Car::right));
    return List.copyOf(found);
  }

  @Override
  public Model model() {
    ModelBuilder model = new ModelBuilder(cars.size());
    for (Car car : cars) {
      model.state();
      actions(car)
          .forEach(
              (action, changed) -> {
                Map<Car, Double> chances = new LinkedHashMap<>();
                addOutcomes(chances, changed, 1 - noise);
                addOutcomes(chances, car, noise);
                model.action(action);
                chances.forEach((next, chance) -> model.outcome(state(next), chance, -1));
              });
    }
    starts().forEach(car -> model.start(state(car), 1));
    return model.build(1, names);
  }

  private static void addOutcomes(Map<Car, Double> chances, Car car, double chance) {
    List<Car> ends = drive(car);
    ends.forEach(next -> chances.merge(next, chance / ends.size(), Double::sum));
  }

  private int state(Car car) {
    return names.state(name(car));
  }

  @Override
  public Board board(Model model) {
    return new TrackBoard(MAP, cars);
  }

  @Override
  public boolean isGoal(int state) {
    return ground(cars.get(state).row(), cars.get(state).column()) == 'G';
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(
        new Parameter("noise", noise, 0, 0.9, "the chance that the speed fails to change"));
  }

  @Override
  public Rules with(String parameter, double value) {
    return new Racetrack(value);
  }
}

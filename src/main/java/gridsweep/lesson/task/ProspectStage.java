package gridsweep.lesson.task;

import gridsweep.formula.Scope;
import gridsweep.formula.Values;
import gridsweep.lab.Lab;
import gridsweep.lesson.file.FileFormula;
import gridsweep.lesson.file.Stage;
import gridsweep.lesson.prospect.ProspectPuzzle;
import gridsweep.lesson.prospect.ScoutRules;
import gridsweep.lesson.prospect.ScoutStrategy;
import gridsweep.lesson.prospect.Scouting;
import gridsweep.world.World;
import java.util.List;

/** Reads a Prospect puzzle from the keys of a stage. */
record ProspectStage(Stage stage) {
  private static final int MOST_ROUTES = 6;
  private static final int MOST_SCOUTS = 500;
  private static final int LONGEST_BATTERY = 100;

  ProspectStage {
    limit(stage, "scouts", MOST_SCOUTS);
    limit(stage, "battery", LONGEST_BATTERY);
    stage.table.integer("luck", 0);
  }

  private static void limit(Stage stage, String key, int most) {
    int given = stage.table.integer(key, 1);
    if (given < 1 || given > most) {
      throw stage.key(key).fault("it goes from 1 to " + most);
    }
  }

  /** With a {@code goal} there is nothing to prove, and the stage's own solution sets par. */
  ProspectPuzzle puzzle(Lab lab, Scope scope, long luck) {
    World world = lab.world();
    int battery = stage.table.integer("battery", ScoutRules.NO_BATTERY);
    ScoutRules rules =
        stage
            .world
            .location()
            .locate(() -> new ScoutRules(world.model(), lab.experiment().policy(), battery));
    List<Integer> routes = routes(world, rules, scope);
    int scouts = stage.table.integer("scouts", MOST_SCOUTS);
    if (stage.table.has("goal")) {
      return new ProspectPuzzle(world, rules, routes, luck, 0, scouts);
    }
    Scouting played = new Scouting(rules, routes, luck);
    ScoutStrategy reference = ScoutStrategy::reference;
    if (!reference.proves(played, scouts)) {
      throw stage
          .key("routes")
          .fault(scouts + " scouts do not prove one best; make their values differ more");
    }
    int par = Math.min(scouts, ScoutStrategy.par(played.sent()));
    return new ProspectPuzzle(
        world, rules, routes, luck, par, stage.table.integer("scouts", 2 * par));
  }

  private List<Integer> routes(World world, ScoutRules rules, Scope scope) {
    List<Integer> routes =
        FileFormula.read(stage.table, "routes")
            .as(
                scope,
                names ->
                    Values.list(names).stream()
                        .map(name -> world.state(Values.exact(name)))
                        .distinct()
                        .toList());
    int least = stage.table.has("goal") ? 1 : 2;
    if (routes.size() < least || routes.size() > MOST_ROUTES) {
      throw stage.key("routes").fault("give " + least + " to " + MOST_ROUTES + " different cells");
    }
    for (int route : routes) {
      if (world.model().terminal(route) || !Double.isFinite(rules.trueValue(route))) {
        throw stage
            .key("routes")
            .fault("a scout cannot run from " + world.model().stateName(route) + " to an end");
      }
    }
    return routes;
  }
}

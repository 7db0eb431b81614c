package gridsweep.world.format;

import gridsweep.io.BadInputException;
import gridsweep.io.Documents;
import gridsweep.io.Limits;
import gridsweep.io.TextFiles;
import gridsweep.solver.InvalidModelException;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.table.CsvReader;
import gridsweep.text.Spelling;
import gridsweep.world.Actions;
import gridsweep.world.Names;
import gridsweep.world.World;
import gridsweep.world.answer.PrintedPolicy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Finds a policy by its name, or reads it from a table. */
public final class PolicyReader {
  private PolicyReader() {}

  /**
   * The {@code random} or the {@code optimal} policy, one that comes with the world, or the one in
   * a file, in any form that {@code check} reads.
   *
   * @param normalize whether to rescale a state's probabilities whatever their sum is
   * @param notes is told of the columns that are ignored, and of how numbers were read
   */
  public static Policy read(
      World world,
      Documents documents,
      String nameOrFile,
      boolean normalize,
      Consumer<String> notes) {
    Model model = world.model();
    if (nameOrFile.equals("random")) {
      return Policy.uniform(model);
    }
    if (nameOrFile.equals("optimal")) {
      return DynamicProgramming.solve(model).policy();
    }
    IntUnaryOperator own = world.policies().get(nameOrFile);
    if (own != null) {
      double[] byPair = new double[model.pairs()];
      IntStream.range(0, model.states()).forEach(s -> byPair[model.pair(s, own.applyAsInt(s))] = 1);
      return Policy.of(model, byPair);
    }
    if (!documents.exists(nameOrFile) && !nameOrFile.contains(".")) {
      List<String> names = new ArrayList<>(List.of("random", "optimal", "a file"));
      names.addAll(2, world.policies().keySet());
      throw new BadInputException(Spelling.unknown("policy", nameOrFile, names));
    }
    FileNotes file = new FileNotes(nameOrFile, notes);
    try {
      double[] probabilities;
      try {
        probabilities = streamed(model, documents, nameOrFile, file);
      } catch (BadInputException notPlain) {
        probabilities = printed(world, documents, nameOrFile, notes, notPlain);
      }
      for (int state = 0; normalize && state < model.states(); state++) {
        normalize(probabilities, model.pair(state, 0), model.actions(state));
      }
      return Policy.of(model, probabilities);
    } catch (InvalidModelException e) {
      throw file.refusal(e);
    }
  }

  /** Reads the plain table that {@code solve} writes, which may have millions of rows. */
  private static double[] streamed(Model model, Documents documents, String name, FileNotes file) {
    try (CsvReader csv = CsvReader.open(documents, name, Limits.DEFAULT, "state", "action")) {
      double[] probabilities = probabilities(model, csv, name);
      List<String> ignored = csv.ignoredColumns();
      // The other columns of a table of values are results, which cannot change its policy.
      if (!ignored.contains("value")) {
        file.ignored("column", ignored);
      }
      return probabilities;
    }
  }

  private static double[] printed(
      World world,
      Documents documents,
      String name,
      Consumer<String> notes,
      BadInputException asCsv) {
    String text = TextFiles.read(documents, name, Limits.DEFAULT);
    try {
      return PrintedPolicy.read(world, text, name, notes);
    } catch (BadInputException fault) {
      // A table with the right header is best described by the reader of such tables.
      try {
        CsvReader.open(documents, name, Limits.DEFAULT, "state", "action").close();
      } catch (BadInputException noHeader) {
        throw fault;
      }
      throw asCsv;
    }
  }

  private static void normalize(double[] probabilities, int first, int actions) {
    double sum = Arrays.stream(probabilities, first, first + actions).sum();
    for (int pair = first; sum > 0 && pair < first + actions; pair++) {
      probabilities[pair] /= sum;
    }
  }

  private static double[] probabilities(Model model, CsvReader csv, String file) {
    int stateColumn = csv.column("state");
    int actionColumn = csv.column("action");
    int probabilityColumn = csv.column("probability");
    if (csv.hasCoordinates("state") && model.stateName(0).contains(",")) {
      csv.useCoordinates("state");
    }
    double[] probabilities = new double[model.pairs()];
    BitSet given = new BitSet();
    while (csv.next()) {
      String name = csv.name(stateColumn);
      int state = Names.state(model, name);
      if (state < 0) {
        throw csv.error(Names.unknownState(model, name));
      }
      if (model.terminal(state) || csv.text(actionColumn).isEmpty()) {
        continue;
      }
      int pair = model.pair(state, action(model, state, csv, actionColumn));
      if (probabilityColumn < 0 && given.get(state) && probabilities[pair] == 0) {
        throw csv.error(
            "state "
                + name
                + " has a second action; a mixed policy needs a column \"probability\"");
      }
      probabilities[pair] =
          probabilityColumn < 0 ? 1 : probabilities[pair] + csv.number(probabilityColumn);
      given.set(state);
    }
    for (int state = given.nextClearBit(0);
        state < model.states();
        state = given.nextClearBit(state + 1)) {
      if (model.actions(state) > 1) {
        throw new BadInputException(
            file + ": there is no action for state " + model.stateName(state));
      }
      if (!model.terminal(state)) {
        probabilities[model.pair(state, 0)] = 1;
      }
    }
    return probabilities;
  }

  private static int action(Model model, int state, CsvReader csv, int column) {
    String typed = csv.text(column);
    int action = Names.action(model, state, typed);
    if (action < 0) {
      String problem = Spelling.unknown("action", typed, Actions.names(model, state));
      throw csv.error("state " + model.stateName(state) + ": " + problem);
    }
    return action;
  }
}

package gridsweep.lesson.attempt;

import gridsweep.feature.editor.PolicyValue;
import gridsweep.formula.Call;
import gridsweep.formula.FormulaException;
import gridsweep.formula.FunctionTable;
import gridsweep.formula.Values;
import gridsweep.lab.Lab;
import gridsweep.lab.experiment.Experiment;
import gridsweep.solver.Model;
import gridsweep.solver.dp.Prospects;
import gridsweep.solver.dp.Solution;
import gridsweep.text.PlainText;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The functions for a world, its optimum and the chosen policy: all that needs no run. */
record WorldFunctions(Lab lab) {
  void addTo(FunctionTable functions) {
    functions
        .add("gamma", call -> model().gamma())
        .add(
            "states",
            call ->
                IntStream.range(0, model().states())
                    .filter(s -> !model().terminal(s))
                    .mapToObj(model()::stateName)
                    .toList())
        .add("start", call -> model().stateName(start()))
        .add("row(s)", call -> lab.world().board().rowOf(state(call)))
        .add("column(s)", call -> lab.world().board().columnOf(state(call)))
        .add(
            "actions(s)",
            call ->
                actions(state(call), IntStream.range(0, model().actions(state(call))).toArray()))
        .add("to(s, a)", call -> name(likeliest(state(call), action(call))))
        .add("reward(s, a)", call -> model().expectedReward(state(call), action(call)))
        .add("vstar(s)", call -> optimum().value(state(call)))
        .add("qstar(s, a)", call -> optimum().q(state(call), action(call)))
        .add("best(s)", call -> best(state(call)))
        .add("route", call -> route(optimum()::action))
        .add("worth(s)", call -> Experiment.solved(PolicyValue.of(lab).policy()).value(state(call)))
        .add(
            "deviation(s)",
            call -> Prospects.deviations(model(), lab.experiment().policy())[state(call)])
        .add(
            "chance",
            call -> Prospects.chanceOfGoal(model(), lab.experiment().policy(), lab.world()::isGoal))
        .add("chanceWithin(moves)", this::chanceWithin);
  }

  Model model() {
    return lab.world().model();
  }

  Solution optimum() {
    return Experiment.solved(lab.experiment().optimum());
  }

  private int start() {
    if (model().starts() == 0) {
      throw new FormulaException("this world has no start");
    }
    return model().start(0);
  }

  /** Reads a call's first argument as a state. */
  int state(Call call) {
    return lab.world().state(call.text(0));
  }

  /** Reads a call's second argument as an action of its first. */
  int action(Call call) {
    int action = model().action(state(call), call.text(1));
    if (action < 0) {
      throw new FormulaException(call.text(0) + " has no action " + PlainText.quote(call.text(1)));
    }
    return action;
  }

  String name(int state) {
    return state < 0 ? "end" : model().stateName(state);
  }

  /** Returns actions by name; those that are amounts, such as stakes, as numbers. */
  List<Object> actions(int state, int... actions) {
    return IntStream.of(actions)
        .mapToObj(action -> model().actionName(state, action))
        .map(Values::read)
        .toList();
  }

  /** The solver's action comes first, because at γ = 1 a tied action may loop for ever. */
  private List<Object> best(int state) {
    Solution optimum = optimum();
    IntStream safe = IntStream.of(optimum.action(state)).filter(action -> action >= 0);
    return actions(
        state, IntStream.concat(safe, IntStream.of(optimum.actions(state))).distinct().toArray());
  }

  private int likeliest(int state, int action) {
    int outcome =
        IntStream.range(0, model().outcomes(state, action))
            .boxed()
            .max(Comparator.comparingDouble(each -> model().probability(state, action, each)))
            .orElseThrow();
    return model().next(state, action, outcome);
  }

  /** Returns the states from the start on if nothing slips, up to the end or the first repeat. */
  List<String> route(IntUnaryOperator policy) {
    Set<Integer> passed = new LinkedHashSet<>();
    int state = start();
    while (state >= 0
        && passed.add(state)
        && !model().terminal(state)
        && policy.applyAsInt(state) >= 0) {
      state = likeliest(state, policy.applyAsInt(state));
    }
    return passed.stream().map(this::name).toList();
  }

  private Object chanceWithin(Call call) {
    double moves = call.number(0);
    if (!(moves >= 1 && moves <= 10_000)) {
      throw new FormulaException("the moves go from 1 to 10,000");
    }
    return Prospects.chanceOfGoal(
        model(), lab.experiment().policy(), lab.world()::isGoal, (int) moves);
  }
}

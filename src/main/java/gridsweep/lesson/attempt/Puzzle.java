package gridsweep.lesson.attempt;

import gridsweep.lab.play.Play;
import gridsweep.lab.runtime.UserContext;
import gridsweep.lesson.Lesson;
import gridsweep.lesson.file.FileFormula;
import gridsweep.lesson.file.LessonScript;
import gridsweep.lesson.file.Stage;
import gridsweep.lesson.formula.MathFunctions;
import gridsweep.lesson.formula.Scope;
import gridsweep.lesson.formula.Values;
import gridsweep.world.World;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A stage with its numbers drawn and its lab set up. */
public final class Puzzle {
  public final Stage stage;
  final String world;
  public final Sandbox sandbox;
  public final List<Stage.Choice> choices;

  /** The right answers, if the stage is a question. */
  final List<?> answers;

  /** The lesson's names as they stood at the start, over the measures of the lab as it is now. */
  final Scope scope;

  /** Whether another round would bring other numbers. */
  final boolean varies;

  /** Which puzzle: the lesson's numbers change with the run, and the stage's with the round. */
  public record Deal(Lesson lesson, int stage, long seed, int run, int round) {}

  Puzzle(Deal deal, UserContext host) {
    Lesson lesson = deal.lesson();
    stage = lesson.stage(deal.stage());
    long seed = 31 * deal.seed() + lesson.id().hashCode();
    RandomPicks draw = new RandomPicks(seed + deal.stage() + 1, deal.round());
    Scope shared =
        FileFormula.define(
            lesson.vary(),
            new Scope(new RandomPicks(seed, deal.run()).addTo(MathFunctions.words())));
    Scope drawn = FileFormula.define(stage.vary, shared.with(draw.addTo(MathFunctions.words())));
    world = stage.world.exact(drawn);
    sandbox = Sandbox.open(host, stage.world.place().blamed(() -> lesson.world(world)));
    Scope measuring = drawn.with(draw.addTo(sandbox.words()));
    for (LessonScript script : stage.setup) {
      LessonScript.Reading reading = script.reading(() -> measuring, sandbox::complete);
      while (reading.next()) {
        // Each line runs to its end.
      }
    }
    if (stage.task == Task.WALK && Play.in(sandbox.lab()).isEmpty()) {
      stage.world.place().blamed(() -> sandbox.start("play nothing"));
    }
    sandbox.endSetUp();
    Scope named = FileFormula.define(stage.let, measuring).with(sandbox.words());
    varies = draw.used();
    choices = draw.shuffled(stage.choices);
    named = named.with("rightChoices", choices(true)).with("wrongChoices", choices(false));
    Object answer = stage.task.isQuestion() ? stage.goal.value(named) : List.of();
    answers = Values.list(answer);
    scope = stage.task.isQuestion() ? named.with("answer", answer) : named;
  }

  private List<Double> choices(boolean right) {
    return IntStream.range(0, choices.size())
        .filter(place -> choices.get(place).reply().isEmpty() == right)
        .mapToObj(place -> place + 1.0)
        .toList();
  }

  /** Returns the states that a rule names. */
  Set<Integer> states(Optional<FileFormula> rule, Scope now) {
    World world = sandbox.lab().world();
    return rule.map(
            names ->
                names.as(
                    now,
                    value ->
                        Values.list(value).stream()
                            .map(name -> world.state(Values.exact(name)))
                            .collect(Collectors.toSet())))
        .orElse(Set.of());
  }
}

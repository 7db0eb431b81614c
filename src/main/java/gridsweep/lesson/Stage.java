package gridsweep.lesson;

import gridsweep.table.TomlTable;
import gridsweep.text.Spelling;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** One puzzle of a lesson, as its file states it. The manual's page on lessons has the keys. */
final class Stage {
  private static final List<String> KEYS =
      List.of(
          "task",
          "text",
          "world",
          "vary",
          "setup",
          "let",
          "allow",
          "show",
          "mark",
          "gauge",
          "dials",
          "try",
          "tries",
          "ends",
          "goal",
          "answer",
          "within",
          "choices",
          "cost",
          "unit",
          "hints",
          "mistakes",
          "solution",
          "wrong",
          "then",
          "praise");

  /** A reply to a wrong attempt. With no test, it is the reply to any other. */
  record Mistake(Optional<Rule> when, Text say, Optional<Rule> mark) {
    static Mistake read(TomlTable table) {
      table.allowOnly(List.of("when", "say", "mark"));
      return new Mistake(
          Rule.optional(table, "when"), Text.read(table, "say"), Rule.optional(table, "mark"));
    }
  }

  /** An entry in a list to choose from. It is a wrong one if it has a reply. */
  record Choice(Text text, Optional<Text> reply) {
    static Choice read(TomlTable table) {
      table.allowOnly(List.of("text", "reply"));
      return new Choice(
          Text.read(table, "text"),
          table.has("reply") ? Optional.of(Text.read(table, "reply")) : Optional.empty());
    }
  }

  final TomlTable table;
  final Task task;
  final Text text;
  final Text world;
  final List<Rule> vary;
  final List<Routine> setup;
  final List<Rule> let;
  final List<String> allowed;
  final Set<Layer> layers;
  final Optional<Rule> mark;
  final Text gauge;
  final List<Dial> dials;
  final Routine trial;
  final int freeTries;
  final Optional<Rule> ends;

  /** The test of a task, or the right answers to a question. */
  final Rule goal;

  final double within;
  final List<Choice> choices;
  final Optional<Rule> cost;
  final String unit;
  final List<Text> hints;
  final List<Mistake> mistakes;
  final Routine solution;
  final Routine wrong;
  final Routine reveal;
  final Text praise;

  Stage(TomlTable table, TomlTable lesson) {
    this.table = table.allowOnly(KEYS);
    List<String> tasks = Stream.of(Task.values()).map(Task::label).toList();
    task = Task.valueOf(table.choice("task", tasks).toUpperCase(Locale.ROOT));
    text = Text.read(table, "text");
    boolean ownWorld = table.has("world") || !lesson.has("world");
    world = Text.read(ownWorld ? table : lesson, "world");
    vary = Rule.definitions(table.table("vary"));
    Routine ownSetup = Routine.read(table, "setup");
    setup = ownWorld ? List.of(ownSetup) : List.of(Routine.read(lesson, "setup"), ownSetup);
    let = Rule.definitions(table.table("let"));
    allowed =
        Stream.concat(task.commands().stream(), new Place(table, "allow").texts().stream())
            .toList();
    layers = table.has("show") ? layers(new Place(table, "show")) : Set.of(Layer.VALUES);
    mark = Rule.optional(table, "mark");
    gauge = Text.orEmpty(table, "gauge");
    dials = table.tables("dials").stream().map(Dial::read).toList();
    trial = Routine.read(table, "try");
    freeTries = Math.max(0, table.integer("tries", 0));
    ends =
        task == Task.WALK
            ? Optional.of(Rule.parse(table.text("ends", "over"), new Place(table, "ends")))
            : Rule.optional(table, "ends");
    choices = table.tables("choices").stream().map(Choice::read).toList();
    goal =
        task == Task.CHOICE
            ? Rule.parse("rightChoices", new Place(table, "choices"))
            : Rule.read(table, task.isQuestion() ? "answer" : "goal");
    within = table.number("within", 0.0051);
    cost = Rule.optional(table, "cost");
    unit = Text.flowing(table.text("unit", table.text("cost", "")));
    Place hinted = new Place(table, "hints");
    hints = hinted.texts().stream().map(hint -> Text.parse(hint, hinted)).toList();
    mistakes = table.tables("mistakes").stream().map(Mistake::read).toList();
    solution =
        routine(
            "solution",
            task.isQuestion(),
            task == Task.NUMBERS ? "answer {answer}" : "answer {first(answer)}");
    wrong = routine("wrong", task == Task.CHOICE, "answer {first(wrongChoices)}");
    reveal = Routine.read(table, "then");
    praise = Text.orEmpty(table, "praise");
    checkParts();
  }

  private Routine routine(String key, boolean implied, String line) {
    return implied && !table.has(key)
        ? Routine.of(List.of(line), new Place(table, key))
        : Routine.read(table, key);
  }

  private static Set<Layer> layers(Place place) {
    List<String> names = Stream.of(Layer.values()).map(Layer::label).toList();
    Set<Layer> layers = new HashSet<>();
    for (String name : place.texts()) {
      if (!names.contains(name)) {
        throw place.fault(Spelling.unknown("layer", name, names));
      }
      layers.add(Layer.valueOf(name.toUpperCase(Locale.ROOT)));
    }
    return Set.copyOf(layers);
  }

  private void checkParts() {
    if (solution.steps().isEmpty()) {
      throw solution.place().fault("every stage but a question needs one");
    }
    if ((task == Task.TUNE) == dials.isEmpty()) {
      throw table.error("dials", "a stage has dials if, and only if, its task is tune");
    }
    long right = choices.stream().filter(choice -> choice.reply().isEmpty()).count();
    if (task == Task.CHOICE
        ? right == 0 || right == choices.size() || choices.size() > 9
        : !choices.isEmpty()) {
      throw table.error(
          "choices",
          "the task choice, and no other, takes up to 9 choices: wrong ones with a reply, and a right one without");
    }
    String unused = task.isQuestion() ? "goal" : "answer";
    if (table.has(unused)) {
      throw table.error(unused, "the task " + task.label() + " takes no " + unused);
    }
  }
}

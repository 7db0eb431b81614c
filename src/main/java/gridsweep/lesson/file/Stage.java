package gridsweep.lesson.file;

import gridsweep.lesson.Dial;
import gridsweep.lesson.attempt.Task;
import gridsweep.table.TomlTable;
import gridsweep.text.Spelling;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** One puzzle of a lesson, as its file states it. The manual's page on lessons has the keys. */
public final class Stage {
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
  public record Mistake(Optional<FileFormula> when, FileText say, Optional<FileFormula> mark) {
    static Mistake read(TomlTable table) {
      table.allowOnly(List.of("when", "say", "mark"));
      return new Mistake(
          FileFormula.optional(table, "when"),
          FileText.read(table, "say"),
          FileFormula.optional(table, "mark"));
    }
  }

  /** An entry in a list to choose from. It is a wrong one if it has a reply. */
  public record Choice(FileText text, Optional<FileText> reply) {
    static Choice read(TomlTable table) {
      table.allowOnly(List.of("text", "reply"));
      return new Choice(
          FileText.read(table, "text"),
          table.has("reply") ? Optional.of(FileText.read(table, "reply")) : Optional.empty());
    }
  }

  public final TomlTable table;
  public final Task task;
  public final FileText text;
  public final FileText world;
  public final List<FileFormula> vary;
  public final List<LessonScript> setup;
  public final List<FileFormula> let;
  public final List<String> allowed;
  public final Set<Layer> layers;
  public final Optional<FileFormula> mark;
  public final FileText gauge;
  public final List<Dial> dials;
  public final LessonScript trial;
  public final int freeTries;
  public final Optional<FileFormula> ends;

  /** The test of a task, or the right answers to a question. */
  public final FileFormula goal;

  public final double within;
  public final List<Choice> choices;
  public final Optional<FileFormula> cost;
  public final String unit;
  public final List<FileText> hints;
  public final List<Mistake> mistakes;
  public final LessonScript solution;
  public final LessonScript wrong;
  public final LessonScript reveal;
  public final FileText praise;

  public Stage(TomlTable table, TomlTable lesson) {
    this.table = table.allowOnly(KEYS);
    List<String> tasks = Stream.of(Task.values()).map(Task::label).toList();
    task = Task.valueOf(table.choice("task", tasks).toUpperCase(Locale.ROOT));
    text = FileText.read(table, "text");
    boolean ownWorld = table.has("world") || !lesson.has("world");
    world = FileText.read(ownWorld ? table : lesson, "world");
    vary = FileFormula.definitions(table.table("vary"));
    LessonScript ownSetup = LessonScript.read(table, "setup");
    setup = ownWorld ? List.of(ownSetup) : List.of(LessonScript.read(lesson, "setup"), ownSetup);
    let = FileFormula.definitions(table.table("let"));
    allowed =
        Stream.concat(task.commands().stream(), new FileKey(table, "allow").texts().stream())
            .toList();
    layers = table.has("show") ? layers(new FileKey(table, "show")) : Set.of(Layer.VALUES);
    mark = FileFormula.optional(table, "mark");
    gauge = FileText.orEmpty(table, "gauge");
    dials = table.tables("dials").stream().map(Dial::read).toList();
    trial = LessonScript.read(table, "try");
    freeTries = Math.max(0, table.integer("tries", 0));
    ends =
        task == Task.WALK
            ? Optional.of(FileFormula.parse(table.text("ends", "over"), new FileKey(table, "ends")))
            : FileFormula.optional(table, "ends");
    choices = table.tables("choices").stream().map(Choice::read).toList();
    goal =
        task == Task.CHOICE
            ? FileFormula.parse("rightChoices", new FileKey(table, "choices"))
            : FileFormula.read(table, task.isQuestion() ? "answer" : "goal");
    within = table.number("within", 0.0051);
    cost = FileFormula.optional(table, "cost");
    unit = FileText.flowing(table.text("unit", table.text("cost", "")));
    FileKey hinted = new FileKey(table, "hints");
    hints = hinted.texts().stream().map(hint -> FileText.parse(hint, hinted)).toList();
    mistakes = table.tables("mistakes").stream().map(Mistake::read).toList();
    solution =
        script(
            "solution",
            task.isQuestion(),
            task == Task.NUMBERS ? "answer {answer}" : "answer {first(answer)}");
    wrong = script("wrong", task == Task.CHOICE, "answer {first(wrongChoices)}");
    reveal = LessonScript.read(table, "then");
    praise = FileText.orEmpty(table, "praise");
    checkParts();
  }

  private LessonScript script(String key, boolean implied, String line) {
    return implied && !table.has(key)
        ? LessonScript.of(List.of(line), new FileKey(table, key))
        : LessonScript.read(table, key);
  }

  private static Set<Layer> layers(FileKey place) {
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

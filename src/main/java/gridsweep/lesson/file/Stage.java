package gridsweep.lesson.file;

import gridsweep.table.TomlTable;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One stage of a lesson, as its file states it. These are the keys that any task may have, and
 * docs/lessons.md explains them. A task reads its own keys from {@link #table}.
 */
public final class Stage {
  public static final List<String> KEYS =
      List.of(
          ("task text world vary setup let allow show mark gauge try tries ends within cost unit"
                  + " hints mistakes solution wrong then praise")
              .split(" ", -1));

  /** A reply to a wrong attempt. With no test, it is the reply to any other. */
  public record MistakeReply(Optional<FileFormula> when, FileText say, Optional<FileFormula> mark) {
    /** Returns its test as the file has it, or "". */
    public String test() {
      return when.map(formula -> formula.location().table().text("when")).orElse("");
    }

    static MistakeReply read(TomlTable table) {
      table.allowOnly(List.of("when", "say", "mark"));
      return new MistakeReply(
          FileFormula.optional(table, "when"),
          FileText.read(table, "say"),
          FileFormula.optional(table, "mark"));
    }
  }

  public final TomlTable table;
  public final int index;
  public final LessonWorlds worlds;
  public final FileText text;
  public final FileText world;
  public final List<FileFormula> lessonVary;
  public final List<FileFormula> vary;
  public final List<LessonScript> setup;
  public final List<FileFormula> let;
  public final List<String> allow;
  public final Set<Layer> layers;
  public final Optional<FileFormula> mark;
  public final FileText gauge;
  public final int freeTries;
  public final Optional<FileFormula> ends;
  public final Optional<FileFormula> cost;
  public final String unit;
  public final List<FileText> hints;
  public final List<MistakeReply> mistakes;
  public final LessonScript solution;
  public final LessonScript wrong;
  public final LessonScript afterWin;
  public final FileText praise;

  public Stage(TomlTable table, int index, TomlTable lesson, LessonWorlds worlds) {
    this.table = table;
    this.index = index;
    this.worlds = worlds;
    text = FileText.read(table, "text");
    boolean ownWorld = table.has("world") || !lesson.has("world");
    world = FileText.read(ownWorld ? table : lesson, "world");
    lessonVary = FileFormula.definitions(lesson.table("vary"));
    vary = FileFormula.definitions(table.table("vary"));
    LessonScript ownSetup = LessonScript.read(table, "setup");
    setup = ownWorld ? List.of(ownSetup) : List.of(LessonScript.read(lesson, "setup"), ownSetup);
    let = FileFormula.definitions(table.table("let"));
    allow = key("allow").texts();
    layers = table.has("show") ? Layer.read(key("show")) : Set.of(Layer.VALUES);
    mark = FileFormula.optional(table, "mark");
    gauge = FileText.orEmpty(table, "gauge");
    freeTries = Math.max(0, table.integer("tries", 0));
    ends = FileFormula.optional(table, "ends");
    cost = FileFormula.optional(table, "cost");
    unit = FileText.paragraph(table.text("unit", table.text("cost", "")));
    hints = key("hints").each(FileText::parse);
    mistakes = table.tables("mistakes").stream().map(MistakeReply::read).toList();
    solution = LessonScript.read(table, "solution");
    wrong = LessonScript.read(table, "wrong");
    afterWin = LessonScript.read(table, "then");
    praise = FileText.orEmpty(table, "praise");
  }

  public FileKey key(String name) {
    return new FileKey(table, name);
  }
}

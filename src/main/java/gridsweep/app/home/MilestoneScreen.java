package gridsweep.app.home;

import gridsweep.app.Navigator;
import gridsweep.app.Screen;
import gridsweep.app.UserTerminal;
import gridsweep.app.lesson.Stars;
import gridsweep.command.Command;
import gridsweep.command.CommandTable;
import gridsweep.command.Numbers;
import gridsweep.lab.runtime.Pacer;
import gridsweep.lesson.Score;
import gridsweep.progress.PlayerProgress;
import gridsweep.progress.PlayerResult;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.ColourScale;
import gridsweep.view.theme.Role;
import gridsweep.view.theme.Swatch;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The end of a chapter or of the campaign: values flood the window while the stars are counted. */
final class MilestoneScreen implements Screen {
  private static final int FRAMES = 30;
  private static final long MILLIS_A_FRAME = 50;
  private static final int WIDTH = 58;
  private static final int NAME_WIDTH = 42;
  private static final String FAREWELL = "The agent is home. Thank you for playing. ";

  private final Navigator navigator;
  private final PlayerProgress progress;
  private final List<LessonList.NumberedLesson> lessons;
  private final boolean finale;
  private final String next;
  private final Runnable goOn;
  private final Pacer pacer = new Pacer();
  private int frame;

  /** Takes the chapter's lessons, or all of them for the finale, whose {@code next} is "". */
  MilestoneScreen(
      Navigator navigator,
      PlayerProgress progress,
      List<LessonList.NumberedLesson> lessons,
      String next,
      Runnable goOn) {
    this.navigator = navigator;
    this.progress = progress;
    this.lessons = lessons;
    this.next = next;
    this.goOn = goOn;
    finale = next.isEmpty();
  }

  @Override
  public void draw(Canvas canvas) {
    flood(canvas);
    List<Line> lines = lines(canvas.height() - 2);
    int width = Math.min(WIDTH, canvas.width());
    int height = Math.min(canvas.height(), lines.size() + 2);
    Canvas card =
        canvas.region((canvas.width() - width) / 2, (canvas.height() - height) / 2, width, height);
    card.clear();
    Canvas inside = card.box(finale ? "gridsweep" : lessons.get(0).chapter().title());
    for (int y = 0; y < lines.size(); y++) {
      inside.textCentred(y, lines.get(y));
    }
  }

  /** Colours spread from the card as values do from a goal. The finale's keep coming in rings. */
  private void flood(Canvas canvas) {
    ColourScale scale = ColourScale.of(-1, 1);
    for (int y = 0; y < canvas.height(); y++) {
      for (int x = 0; x < canvas.width(); x++) {
        double distance =
            Math.abs((x - x % 2 + 1.0) / canvas.width() - 0.5)
                + Math.abs((y + 0.5) / canvas.height() - 0.5);
        double passed = (double) frame / FRAMES - distance;
        if (passed > 0) {
          double value = finale ? Math.sin(16 * passed) : 1.7 * passed;
          Swatch swatch = canvas.theme().palette().of(value, scale);
          canvas.put(x, y, swatch.shade(), swatch.text());
        }
      }
    }
  }

  private List<Line> lines(int room) {
    List<PlayerResult> results = lessons.stream().map(lesson -> lesson.result(progress)).toList();
    long open = results.stream().filter(result -> !result.finished()).count();
    int stars = results.stream().mapToInt(PlayerResult::stars).sum();
    String what = finale ? "CAMPAIGN" : "CHAPTER";
    String headline =
        open > 0
            ? "END OF THE " + what
            : stars == Score.MOST_STARS * results.size() ? "A PERFECT " + what : what + " COMPLETE";
    List<Line> lines =
        new ArrayList<>(
            List.of(
                Line.EMPTY,
                Line.of("★  " + String.join(" ", headline.split("")) + "  ★", Role.WARNING),
                Line.EMPTY));
    List<Line> rows = rows();
    for (int row = 0; row < Math.min(rows.size(), room - (finale ? 10 : 8)); row++) {
      lines.add(row * FRAMES <= frame * rows.size() ? rows.get(row) : Line.EMPTY);
    }
    lines.add(Line.EMPTY);
    lines.add(
        Line.of(
                "★ " + stars * frame / FRAMES + " of " + Score.MOST_STARS * results.size(),
                Role.STRONG)
            .then(
                open > 0 ? " · " + Numbers.count(open, "lesson") + " still to win" : "", Role.DIM));
    lines.add(Line.EMPTY);
    if (finale) {
      lines.addAll(List.of(walkHome(), Line.EMPTY));
    }
    lines.add(
        Line.of(
            finale ? "Next: the challenges, with a new one every day" : "Next: " + next,
            Role.ACCENT));
    lines.add(Line.EMPTY);
    return lines;
  }

  /** The agent of the first lesson takes its last walk, and leaves a farewell behind it. */
  private Line walkHome() {
    int walked = FAREWELL.length() * frame / FRAMES;
    return Line.of(FAREWELL.substring(0, walked), Role.STRONG)
        .then("@", Role.WARNING)
        .then("·".repeat(FAREWELL.length() - walked), Role.DIM)
        .then("★", Role.GOOD);
  }

  /** Returns a row for each lesson, or in the finale for each chapter. */
  private List<Line> rows() {
    if (!finale) {
      return lessons.stream()
          .map(each -> row(each.lesson().title(), Stars.of(each.result(progress).stars())))
          .toList();
    }
    Map<String, Integer> starsByChapter = new LinkedHashMap<>();
    lessons.forEach(
        each ->
            starsByChapter.merge(
                each.chapter().title(), each.result(progress).stars(), Integer::sum));
    return starsByChapter.entrySet().stream()
        .map(each -> row(each.getKey(), Line.of("★ " + each.getValue(), Role.WARNING)))
        .toList();
  }

  private static Line row(String name, Line stars) {
    Line left = Line.of(name + " ").fit(NAME_WIDTH);
    return left.then(
            "·".repeat(Math.max(0, NAME_WIDTH + 5 - left.width() - stars.width())) + " ",
            Role.BORDER)
        .then(stars);
  }

  @Override
  public CommandTable commands() {
    return new CommandTable(
        Command.of(
                "continue",
                "Go on",
                arguments -> {
                  navigator.back();
                  goOn.run();
                  return "";
                })
            .key("Enter", "go on"));
  }

  @Override
  public long millisUntilDue() {
    return frame < FRAMES ? pacer.millisUntilDue() : UserTerminal.FOREVER;
  }

  @Override
  public String work() {
    if (frame < FRAMES && pacer.millisUntilDue() == 0) {
      frame++;
      pacer.delay(finale ? 2 * MILLIS_A_FRAME : MILLIS_A_FRAME);
    }
    return "";
  }
}

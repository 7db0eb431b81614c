package gridsweep.app.home;

import gridsweep.app.Event;
import gridsweep.app.Menu;
import gridsweep.app.Navigator;
import gridsweep.app.Screen;
import gridsweep.command.Command;
import gridsweep.command.CommandTable;
import gridsweep.course.AssignedFile;
import gridsweep.course.AssignmentStatus;
import gridsweep.course.Syllabus;
import gridsweep.progress.Assignment;
import gridsweep.progress.Assignment.AssignmentPart;
import gridsweep.progress.Transcript;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Each assignment with its parts: what is due, and what the student has done. */
final class AssignmentsScreen implements Screen {
  private static final int MOST_WIDTH = 90;
  private static final int HELP_ROWS = 4;

  /** A part, or with none the heading of its assignment. */
  private record AssignmentRow(Assignment assignment, @Nullable AssignmentPart part) {}

  private final Navigator navigator;
  private final GameNavigator game;
  private List<AssignmentRow> rows = List.of();
  private Menu<AssignmentRow> menu;

  /** There must be an assignment. */
  AssignmentsScreen(Navigator navigator, GameNavigator game) {
    this.navigator = navigator;
    this.game = game;
    menu = refreshed(game.syllabus());
  }

  /** Lists the assignments, and selects the first thing to do in the most pressing one. */
  private Menu<AssignmentRow> refreshed(Syllabus syllabus) {
    rows = rowsOf(syllabus);
    int selected =
        game.mostPressing()
            .flatMap(
                status ->
                    status.assignment().parts().stream()
                        .filter(part -> !status.isDone(part))
                        .findFirst()
                        .map(part -> new AssignmentRow(status.assignment(), part)))
            .map(rows::indexOf)
            .orElse(0);
    return new Menu<>(rows, selected);
  }

  private static List<AssignmentRow> rowsOf(Syllabus syllabus) {
    List<AssignmentRow> all = new ArrayList<>();
    for (Assignment assignment : syllabus.assignments()) {
      all.add(new AssignmentRow(assignment, null));
      assignment.parts().forEach(part -> all.add(new AssignmentRow(assignment, part)));
    }
    return all;
  }

  @Override
  public void draw(Canvas canvas) {
    Syllabus syllabus = game.syllabus();
    int width = Math.min(MOST_WIDTH, canvas.width());
    Canvas inside =
        canvas.region((canvas.width() - width) / 2, 0, width, canvas.height()).panel("assignments");
    if (syllabus.assignments().isEmpty()) {
      inside.text(0, 0, "There are no assignments now.", Role.DIM);
      return;
    }
    if (!rowsOf(syllabus).equals(rows)) {
      menu = refreshed(syllabus);
    }
    Transcript transcript = game.progress().transcript();
    int height = Math.min(rows.size(), inside.height() - HELP_ROWS - 1);
    menu.draw(inside.region(0, 0, inside.width(), height), row -> label(row, syllabus, transcript));
    inside.paragraph(height + 1, help(menu.selected(), syllabus), Role.DIM);
  }

  private Line label(AssignmentRow row, Syllabus syllabus, Transcript transcript) {
    AssignmentStatus status = new AssignmentStatus(row.assignment(), transcript, game.now());
    AssignmentPart part = row.part();
    if (part == null) {
      return Line.of(row.assignment().name() + "  ", Role.ACCENT)
          .then(status.summary(), Role.STRONG);
    }
    String title =
        part.isFile()
            ? "Hand in " + part.name()
            : "Lesson: " + Objects.requireNonNull(syllabus.lessons().get(part.name())).title();
    boolean done = status.isDone(part);
    return Line.of(done ? "  ✓ " : "  · ", done ? Role.GOOD : Role.DIM)
        .then(StringUtils.rightPad(StringUtils.abbreviate(title, 38), 40), Role.PLAIN)
        .then(status.of(part), done ? Role.GOOD : Role.DIM);
  }

  private static String help(AssignmentRow row, Syllabus syllabus) {
    AssignmentPart part = row.part();
    if (part == null) {
      return "Each part is worth the same. Work after the due time is kept, and marked late.";
    }
    String tries =
        part.tries() == 0
            ? ""
            : " Tries" + (part.isFile() ? ": " : " at each stage: ") + part.tries() + ".";
    String name = row.assignment().name() + "/" + part.name();
    AssignedFile file = syllabus.files().get(name);
    return file == null
        ? "Each stage that you solve counts. Hints and misses are recorded, but do not lower the mark."
            + tries
        : "For "
            + file.world().title()
            + ". In your own terminal, add this to the ssh line that brought you here: submit "
            + name
            + " < FILE"
            + (tries.isEmpty() ? "" : " ·" + tries);
  }

  @Override
  public CommandTable commands() {
    return new CommandTable(
        Command.of("choose", "Play the marked lesson", arguments -> choose())
            .when(
                () ->
                    Optional.ofNullable(menu.selected().part())
                        .filter(part -> !part.isFile())
                        .isPresent())
            .key("Enter", "play")
            .key("Space", ""),
        menu.command());
  }

  private String choose() {
    return game.play(menu.selected().assignment(), Objects.requireNonNull(menu.selected().part()));
  }

  @Override
  public void mouse(Event.Mouse mouse) {
    if (menu.mouse(mouse) && commands().find("choose").isPresent()) {
      navigator.perform("choose");
    }
  }
}

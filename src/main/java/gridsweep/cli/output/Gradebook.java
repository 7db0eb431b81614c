package gridsweep.cli.output;

import gridsweep.progress.Assignment;
import gridsweep.progress.Assignment.AssignmentPart;
import gridsweep.progress.Coursework;
import gridsweep.progress.Coursework.WorkResult;
import gridsweep.progress.Player;
import gridsweep.progress.RosterEntry;
import gridsweep.progress.Store;
import gridsweep.progress.Transcript;
import gridsweep.text.PlainText;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The tables of a class's work at its assignments, as it was when they were read. */
public final class Gradebook {
  /** With no miss and no hint, a stage that was opened this long ago counts as stuck. */
  private static final Duration STUCK_AFTER = Duration.ofMinutes(10);

  private static final int COMMONEST = 3;
  private static final int LONGEST_ANSWER = 50;

  private record GradedStudent(String id, String name, Transcript transcript) {}

  private record AssignedStage(Assignment assignment, AssignmentPart part, int index) {
    List<Coursework> work(GradedStudent student) {
      return student.transcript().at(assignment, part, index);
    }

    boolean solvedBy(GradedStudent student) {
      return student.transcript().solvedAt(assignment, part, index).isPresent();
    }

    List<?> row(Object... cells) {
      return Stream.concat(Stream.of(assignment.name(), part.name(), index + 1), Stream.of(cells))
          .toList();
    }
  }

  private final List<Assignment> assignments;
  private final List<GradedStudent> students = new ArrayList<>();

  /** {@code cell} prepares each id and name. */
  public Gradebook(Store store, UnaryOperator<String> cell) throws IOException {
    assignments = store.course().assignments();
    for (RosterEntry student : students(store)) {
      Player player = student.player();
      students.add(
          new GradedStudent(
              cell.apply(student.id()),
              cell.apply(student.name()),
              player == null ? new Transcript(List.of()) : store.course().transcript(player)));
    }
  }

  /** Returns the roster. With none, each player is a student whose id is their name. */
  public static List<RosterEntry> students(Store store) throws IOException {
    List<RosterEntry> roster = store.roster().students();
    return roster.isEmpty()
        ? store.players().stream()
            .map(player -> new RosterEntry(player.name(), player.name(), "", player))
            .toList()
        : roster;
  }

  public static OutputTable codes(List<RosterEntry> roster) {
    return new OutputTable(
        List.of("id", "name", "code", "player"),
        roster.stream()
            .map(
                each ->
                    List.of(
                        each.id(),
                        each.name(),
                        each.code(),
                        each.player() == null ? "" : each.player().name()))
            .toList());
  }

  /** Returns the marks for work on time, then the marks with late work where anyone has some. */
  public OutputTable marks() {
    List<Assignment> withLate =
        assignments.stream()
            .filter(each -> students.stream().anyMatch(student -> gainsByLateWork(student, each)))
            .toList();
    List<String> columns = new ArrayList<>(List.of("id", "name"));
    assignments.forEach(each -> columns.add(each.name()));
    withLate.forEach(each -> columns.add(each.name() + " with late work"));
    List<List<?>> rows = new ArrayList<>();
    for (GradedStudent student : students) {
      List<@Nullable Object> row = new ArrayList<>(List.of(student.id(), student.name()));
      assignments.forEach(each -> row.add(mark(student, each, false)));
      withLate.forEach(
          each -> row.add(gainsByLateWork(student, each) ? mark(student, each, true) : null));
      rows.add(row);
    }
    return new OutputTable(columns, rows);
  }

  private static Number mark(GradedStudent student, Assignment assignment, boolean late) {
    return new BigDecimal(
        BigDecimal.valueOf(student.transcript().mark(assignment, late))
            .stripTrailingZeros()
            .toPlainString());
  }

  private static boolean gainsByLateWork(GradedStudent student, Assignment assignment) {
    return student.transcript().mark(assignment, true)
        > student.transcript().mark(assignment, false);
  }

  private List<AssignedStage> stages() {
    List<AssignedStage> stages = new ArrayList<>();
    for (Assignment assignment : assignments) {
      for (AssignmentPart part : assignment.parts()) {
        IntStream.range(0, part.stages())
            .forEach(index -> stages.add(new AssignedStage(assignment, part, index)));
      }
    }
    return stages;
  }

  private static OutputTable byStage(List<List<?>> rows, String... columns) {
    return new OutputTable(
        Stream.concat(Stream.of("assignment", "part", "stage"), Stream.of(columns)).toList(), rows);
  }

  /** Returns every answer, hint and version, with its time. */
  public OutputTable work() {
    List<List<?>> rows = new ArrayList<>();
    for (GradedStudent student : students) {
      for (AssignedStage stage : stages()) {
        for (Coursework work : stage.work(student)) {
          rows.add(
              stage.row(
                  student.id(),
                  student.name(),
                  stage.assignment().inZone(work.time()).toString(),
                  stage.assignment().isLate(work.time()) ? "late" : "",
                  PlainText.label(work.result()),
                  work.answer(),
                  work.mistake()));
        }
      }
    }
    return byStage(rows, "id", "name", "time", "late", "result", "answer", "mistake");
  }

  /** Returns each stage's commonest wrong answers. Those that one mistake explains count as one. */
  public OutputTable mistakes() {
    List<List<?>> rows = new ArrayList<>();
    for (AssignedStage stage : stages()) {
      Map<String, Map<String, Coursework>> byCause = new LinkedHashMap<>();
      for (GradedStudent student : students) {
        for (Coursework work : stage.work(student)) {
          if (work.result().isMiss()) {
            byCause
                .computeIfAbsent(
                    work.mistake().isEmpty() ? work.answer() : work.mistake(),
                    unused -> new LinkedHashMap<>())
                .putIfAbsent(student.id(), work);
          }
        }
      }
      long solved = students.stream().filter(stage::solvedBy).count();
      byCause.values().stream()
          .sorted(Comparator.comparingInt(byStudent -> -byStudent.size()))
          .limit(COMMONEST)
          .forEach(
              byStudent -> {
                Coursework first = byStudent.values().iterator().next();
                rows.add(
                    stage.row(
                        solved,
                        byStudent.size(),
                        StringUtils.abbreviate(first.answer(), LONGEST_ANSWER),
                        first.mistake()));
              });
    }
    return byStage(rows, "solved", "students", "answer", "mistake");
  }

  /** Returns those who are at a stage that they have not solved. */
  public OutputTable stuck(Instant now) {
    List<List<?>> rows = new ArrayList<>();
    for (AssignedStage stage : stages()) {
      for (GradedStudent student : students) {
        List<Coursework> work = stage.work(student);
        if (work.isEmpty() || work.stream().anyMatch(each -> each.result().solves())) {
          continue;
        }
        long misses = work.stream().filter(each -> each.result().isMiss()).count();
        long hints = work.stream().filter(each -> each.result() == WorkResult.HINT).count();
        if (misses + hints > 0 || work.get(0).time().plus(STUCK_AFTER).isBefore(now)) {
          long minutes = Duration.between(work.get(work.size() - 1).time(), now).toMinutes();
          rows.add(stage.row(student.id(), student.name(), misses, hints, minutes));
        }
      }
    }
    return byStage(rows, "id", "name", "misses", "hints", "minutes ago");
  }
}

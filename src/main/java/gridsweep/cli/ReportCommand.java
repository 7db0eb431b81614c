package gridsweep.cli;

import gridsweep.lesson.challenge.Challenge;
import gridsweep.progress.Player;
import gridsweep.progress.Tally;
import gridsweep.ssh.Classroom;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "report",
    description = "Show a class's progress: who has finished what, and where most are stuck.",
    footer = {"  gridsweep report --summary", "  gridsweep report --format csv > marks.csv"})
final class ReportCommand implements Callable<Integer> {
  private static final List<String> RESULT =
      List.of("player", "lesson", "status", "stars", "attempts", "hints", "stage", "score");

  private final Environment environment;

  @Mixin private ClassOption data;

  @Option(names = "--summary", description = "Only the totals for each player and each lesson.")
  private boolean summary;

  @Mixin private FormatOption format;

  ReportCommand(Environment environment) {
    this.environment = environment;
  }

  @Override
  public Integer call() throws IOException {
    Map<String, Map<String, Tally>> lessonsByPlayer = new LinkedHashMap<>();
    Map<String, Map<String, Tally>> challengesByPlayer = new LinkedHashMap<>();
    try (Classroom classroom = Classroom.open(data.folder(environment))) {
      for (Player player : classroom.store().players()) {
        lessonsByPlayer.put(player.name(), classroom.store().lessons(player));
        challengesByPlayer.put(player.name(), classroom.store().challenges(player));
      }
    }
    Map<String, Records.Rows> tables = new LinkedHashMap<>();
    if (!summary) {
      tables.put("results", results(lessonsByPlayer));
      tables.put("daily", daily(challengesByPlayer));
    }
    tables.put("players", players(lessonsByPlayer));
    tables.put("lessons", lessons(lessonsByPlayer.values()));
    PrintWriter out = environment.out();
    if (format.format() == Format.JSON) {
      Records.json(out, tables);
    } else if (format.format() == Format.CSV) {
      Records.Rows first = tables.values().iterator().next();
      Records.write(out, Format.CSV, first.columns(), first.rows());
    } else if (lessonsByPlayer.isEmpty()) {
      out.println("Nobody has joined yet.");
    } else {
      for (Map.Entry<String, Records.Rows> table : tables.entrySet()) {
        out.println(
            table.getKey().equals("lessons") ? "lessons, most stuck first" : table.getKey());
        Records.write(out, Format.TEXT, table.getValue().columns(), table.getValue().rows());
        out.println();
      }
    }
    return ExitStatus.DONE;
  }

  private static Records.Rows results(Map<String, Map<String, Tally>> lessonsByPlayer) {
    List<List<?>> rows = new ArrayList<>();
    lessonsByPlayer.forEach(
        (player, lessons) -> {
          if (lessons.isEmpty()) {
            rows.add(Arrays.asList(player, null, "not started", 0, 0, 0, null, null));
          }
          lessons.forEach((lesson, tally) -> rows.add(result(player, lesson, tally)));
        });
    return new Records.Rows(RESULT, rows);
  }

  private static List<?> result(String player, String lesson, Tally tally) {
    return Arrays.asList(
        player,
        lesson,
        status(tally),
        tally.stars(),
        tally.attempts(),
        tally.hints(),
        tally.finished() ? null : tally.stage() + 1,
        tally.finished() ? Math.round(tally.score()) : null);
  }

  /** Returns the wins at the daily challenges of the past year, newest first. */
  private static Records.Rows daily(Map<String, Map<String, Tally>> challengesByPlayer) {
    List<List<?>> rows = new ArrayList<>();
    LocalDate today = LocalDate.now(ZoneId.systemDefault());
    for (LocalDate day = today; day.isAfter(today.minusYears(1)); day = day.minusDays(1)) {
      String code = Challenge.daily(day).code();
      for (Map.Entry<String, Map<String, Tally>> player : challengesByPlayer.entrySet()) {
        Tally best = player.getValue().get(code);
        if (best != null) {
          rows.add(
              List.of(
                  day.toString(), code, player.getKey(), best.stars(), Math.round(best.score())));
        }
      }
    }
    return new Records.Rows(List.of("day", "challenge", "player", "stars", "score"), rows);
  }

  private static String status(Tally tally) {
    return tally.finished() ? "finished" : tally.skipped() ? "skipped" : "stuck";
  }

  private static Records.Rows players(Map<String, Map<String, Tally>> lessonsByPlayer) {
    return totals(
        "player",
        lessonsByPlayer.entrySet().stream()
            .map(player -> new Total(player.getKey(), player.getValue().values()))
            .toList());
  }

  private static Records.Rows lessons(Collection<Map<String, Tally>> players) {
    Map<String, List<Tally>> byLesson = new TreeMap<>();
    for (Map<String, Tally> lessons : players) {
      lessons.forEach(
          (id, tally) -> byLesson.computeIfAbsent(id, unused -> new ArrayList<>()).add(tally));
    }
    return totals(
        "lesson",
        byLesson.entrySet().stream()
            .map(lesson -> new Total(lesson.getKey(), lesson.getValue()))
            .sorted(Comparator.comparingLong(total -> -total.count("stuck")))
            .toList());
  }

  private static Records.Rows totals(String subject, List<Total> totals) {
    return new Records.Rows(
        List.of(subject, "finished", "stuck", "skipped", "stars", "attempts", "hints"),
        totals.stream().map(Total::row).toList());
  }

  private record Total(String name, Collection<Tally> tallies) {
    long count(String status) {
      return tallies.stream().filter(tally -> status(tally).equals(status)).count();
    }

    List<Object> row() {
      return List.of(
          name,
          count("finished"),
          count("stuck"),
          count("skipped"),
          tallies.stream().mapToInt(Tally::stars).sum(),
          tallies.stream().mapToInt(Tally::attempts).sum(),
          tallies.stream().mapToInt(Tally::hints).sum());
    }
  }
}

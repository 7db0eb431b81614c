package gridsweep.cli.output;

import gridsweep.lesson.challenge.Challenge;
import gridsweep.progress.Player;
import gridsweep.progress.PlayerResult;
import gridsweep.progress.Store;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The tables of a class's progress, as it was when they were read. */
public final class ClassReport {
  private static final List<String> RESULT =
      List.of(
          "player",
          "lesson",
          "status",
          "stars",
          "attempts",
          "hints",
          "stage",
          "score",
          "misses",
          "shown");

  private final Map<String, Map<String, PlayerResult>> lessonsByPlayer = new LinkedHashMap<>();
  private final Map<String, Map<String, PlayerResult>> challengesByPlayer = new LinkedHashMap<>();

  public ClassReport(Store store) throws IOException {
    for (Player player : store.players()) {
      lessonsByPlayer.put(player.name(), store.lessons(player));
      challengesByPlayer.put(player.name(), store.challenges(player));
    }
  }

  /** Returns a row for each player and lesson. */
  public OutputTable results() {
    List<List<?>> rows = new ArrayList<>();
    lessonsByPlayer.forEach(
        (player, lessons) -> {
          if (lessons.isEmpty()) {
            rows.add(Arrays.asList(player, null, "not started", 0, 0, 0, null, null, 0, 0));
          }
          lessons.forEach((lesson, result) -> rows.add(result(player, lesson, result)));
        });
    return new OutputTable(RESULT, rows);
  }

  private static List<?> result(String player, String lesson, PlayerResult result) {
    return Arrays.asList(
        player,
        lesson,
        status(result),
        result.stars(),
        result.attempts(),
        result.hints(),
        result.finished() ? null : result.stage() + 1,
        score(result),
        result.misses(),
        result.shown());
  }

  private static @Nullable Long score(PlayerResult result) {
    return result.finished() ? Math.round(result.score()) : null;
  }

  /** Returns the results at the daily challenges of the past year, newest first. */
  public OutputTable daily(LocalDate today) {
    List<List<?>> rows = new ArrayList<>();
    for (LocalDate day = today; day.isAfter(today.minusYears(1)); day = day.minusDays(1)) {
      String code = Challenge.daily(day).code();
      for (Map.Entry<String, Map<String, PlayerResult>> player : challengesByPlayer.entrySet()) {
        PlayerResult best = player.getValue().get(code);
        if (best != null) {
          rows.add(
              Arrays.asList(
                  day.toString(),
                  code,
                  player.getKey(),
                  best.stars(),
                  score(best),
                  best.hints(),
                  best.misses(),
                  best.shown()));
        }
      }
    }
    return new OutputTable(
        List.of("day", "challenge", "player", "stars", "score", "hints", "misses", "shown"), rows);
  }

  private static String status(PlayerResult result) {
    return result.finished() ? "finished" : result.skipped() ? "skipped" : "stuck";
  }

  public OutputTable players() {
    return totals(
        "player",
        lessonsByPlayer.entrySet().stream()
            .map(player -> new Total(player.getKey(), player.getValue().values()))
            .toList());
  }

  /** Returns the totals of each lesson, most stuck first. */
  public OutputTable lessons() {
    Map<String, List<PlayerResult>> byLesson = new TreeMap<>();
    for (Map<String, PlayerResult> lessons : lessonsByPlayer.values()) {
      lessons.forEach(
          (id, result) -> byLesson.computeIfAbsent(id, unused -> new ArrayList<>()).add(result));
    }
    return totals(
        "lesson",
        byLesson.entrySet().stream()
            .map(lesson -> new Total(lesson.getKey(), lesson.getValue()))
            .sorted(Comparator.comparingLong(total -> -total.count("stuck")))
            .toList());
  }

  private static OutputTable totals(String subject, List<Total> totals) {
    return new OutputTable(
        List.of(
            subject,
            "finished",
            "stuck",
            "skipped",
            "stars",
            "attempts",
            "hints",
            "misses",
            "shown"),
        totals.stream().map(Total::row).toList());
  }

  private record Total(String name, Collection<PlayerResult> results) {
    long count(String status) {
      return results.stream().filter(result -> status(result).equals(status)).count();
    }

    List<Object> row() {
      return List.of(
          name,
          count("finished"),
          count("stuck"),
          count("skipped"),
          results.stream().mapToInt(PlayerResult::stars).sum(),
          results.stream().mapToInt(PlayerResult::attempts).sum(),
          results.stream().mapToInt(PlayerResult::hints).sum(),
          results.stream().mapToInt(PlayerResult::misses).sum(),
          results.stream().mapToInt(PlayerResult::shown).sum());
    }
  }
}

package gridsweep.app.home;

import gridsweep.lesson.Campaign;
import gridsweep.lesson.challenge.Challenge;
import gridsweep.lesson.challenge.ChallengeMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Things to play, in sections.
 *
 * @param summary says how far the player has come
 * @param next gives the item to play next
 */
record LevelMap(
    String title, Supplier<String> summary, List<Section> sections, Supplier<MapItem> next) {
  /** Some items under a title. */
  record Section(String title, List<MapItem> items) {}

  /** Returns the campaign, with a section for each chapter. */
  static LevelMap campaign(GameNavigator game) {
    LessonList lessons = game.lessons();
    Map<LessonList.NumberedLesson, MapItem> items = new HashMap<>();
    Map<Campaign.Chapter, Section> sections = new LinkedHashMap<>();
    for (LessonList.NumberedLesson entry : lessons.entries()) {
      MapItem item = MapItem.lesson(game, entry);
      items.put(entry, item);
      sections
          .computeIfAbsent(
              entry.chapter(), chapter -> new Section(chapter.title(), new ArrayList<>()))
          .items()
          .add(item);
    }
    return new LevelMap(
        "Campaign",
        () -> lessons.summary(game.progress()),
        List.copyOf(sections.values()),
        () -> Objects.requireNonNull(items.get(lessons.next(game.progress()))));
  }

  /** Returns the daily challenge, and a section of levels for each mode. */
  static LevelMap challenges(GameNavigator game) {
    MapItem daily = MapItem.daily(game);
    List<Section> sections = new ArrayList<>(List.of(new Section("Daily", List.of(daily))));
    for (ChallengeMode mode : ChallengeMode.values()) {
      sections.add(
          new Section(
              mode.title(),
              IntStream.rangeClosed(1, Challenge.LEVELS)
                  .mapToObj(level -> MapItem.level(game, mode, level))
                  .toList()));
    }
    return new LevelMap(
        "Challenges",
        () -> game.today().won() ? game.today().result() : "got a code? :challenge CODE",
        sections,
        () -> daily);
  }
}

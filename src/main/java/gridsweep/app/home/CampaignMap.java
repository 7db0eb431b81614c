package gridsweep.app.home;

import gridsweep.progress.PlayerResult;
import gridsweep.progress.Standing;
import gridsweep.world.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The campaign's map: a section for each chapter. */
record CampaignMap(GameNavigator game) implements LevelMap {
  @Override
  public String title() {
    return "Campaign";
  }

  @Override
  public String summary() {
    return game.lessons().summary(game.progress());
  }

  @Override
  public List<Section> sections() {
    return game.lessons().entries().stream()
        .collect(
            Collectors.groupingBy(
                LessonList.Entry::chapter,
                LinkedHashMap::new,
                Collectors.mapping(this::item, Collectors.toList())))
        .entrySet()
        .stream()
        .map(chapter -> new Section(chapter.getKey().title(), chapter.getValue()))
        .toList();
  }

  @Override
  public MapItem next() {
    return item(game.lessons().next(game.progress()));
  }

  private MapItem item(LessonList.Entry entry) {
    return new LessonItem(game, entry);
  }

  private record LessonItem(GameNavigator game, LessonList.Entry entry) implements MapItem {
    @Override
    public String label() {
      return entry.number();
    }

    @Override
    public String name() {
      return entry.lesson().title();
    }

    @Override
    public String title() {
      return entry.title();
    }

    @Override
    public String about() {
      return entry.lesson().idea();
    }

    @Override
    public PlayerResult result() {
      return entry.result(game.progress());
    }

    @Override
    public Optional<List<Standing>> leaders() {
      return Optional.of(game.progress().leaders(entry.lesson().subject()));
    }

    @Override
    public World picture() {
      return entry.lesson().picture();
    }

    @Override
    public void play() {
      game.play(entry);
    }
  }
}

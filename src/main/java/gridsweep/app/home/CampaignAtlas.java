package gridsweep.app.home;

import gridsweep.lab.play.Trail;
import gridsweep.progress.Standing;
import gridsweep.progress.Tally;
import gridsweep.world.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The campaign's map: a trail for each chapter. */
record CampaignAtlas(Journey journey) implements Atlas {
  @Override
  public String title() {
    return "Campaign";
  }

  @Override
  public String summary() {
    return journey.syllabus().summary(journey.progress());
  }

  @Override
  public List<Trail> trails() {
    return journey.syllabus().entries().stream()
        .collect(
            Collectors.groupingBy(
                Syllabus.Entry::chapter,
                LinkedHashMap::new,
                Collectors.mapping(this::stop, Collectors.toList())))
        .entrySet()
        .stream()
        .map(chapter -> new Trail(chapter.getKey().title(), chapter.getValue()))
        .toList();
  }

  @Override
  public Stop next() {
    return stop(journey.syllabus().next(journey.progress()));
  }

  private Stop stop(Syllabus.Entry entry) {
    return new LessonStop(journey, entry);
  }

  private record LessonStop(Journey journey, Syllabus.Entry entry) implements Stop {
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
    public Tally tally() {
      return entry.tally(journey.progress());
    }

    @Override
    public Optional<List<Standing>> leaders() {
      return Optional.of(journey.progress().leaders(entry.lesson().subject()));
    }

    @Override
    public World picture() {
      return entry.lesson().picture();
    }

    @Override
    public void play() {
      journey.play(entry);
    }
  }
}

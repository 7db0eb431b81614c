package gridsweep.app.home;

import gridsweep.lesson.challenge.Challenge;
import gridsweep.lesson.challenge.ChallengeMode;
import gridsweep.progress.PlayerResult;
import gridsweep.progress.Standing;
import gridsweep.progress.Subject;
import gridsweep.world.World;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The challenges' map: the daily one, and a section of levels for each mode. */
record ChallengeMap(GameNavigator game, LocalDate date) implements LevelMap {
  ChallengeMap(GameNavigator game) {
    this(game, game.today());
  }

  @Override
  public String title() {
    return "Challenges";
  }

  @Override
  public String summary() {
    return "got a code? :challenge CODE";
  }

  @Override
  public List<Section> sections() {
    List<Section> sections = new ArrayList<>(List.of(new Section("Daily", List.of(next()))));
    for (ChallengeMode mode : ChallengeMode.values()) {
      sections.add(
          new Section(
              mode.title(),
              IntStream.rangeClosed(1, Challenge.LEVELS)
                  .<MapItem>mapToObj(level -> new LevelItem(game, new Challenge(mode, level, 0)))
                  .toList()));
    }
    return sections;
  }

  @Override
  public MapItem next() {
    return new DailyItem(game, date, Challenge.daily(date));
  }

  private record DailyItem(GameNavigator game, LocalDate date, Challenge challenge)
      implements MapItem {
    @Override
    public String label() {
      return date.getDayOfWeek().name().substring(0, 3);
    }

    @Override
    public String title() {
      return date + ": " + challenge.title();
    }

    @Override
    public String about() {
      return challenge.mode().about()
          + " Everyone gets this world today. Its code is "
          + challenge.code()
          + ".";
    }

    @Override
    public PlayerResult result() {
      return game.progress().result(challenge.subject());
    }

    @Override
    public Optional<List<Standing>> leaders() {
      return Optional.of(game.progress().leaders(challenge.subject()));
    }

    @Override
    public World picture() {
      return challenge.lesson().picture();
    }

    @Override
    public void play() {
      game.play(challenge);
    }
  }

  private record LevelItem(GameNavigator game, Challenge sample) implements MapItem {
    @Override
    public String label() {
      return String.valueOf(sample.level());
    }

    @Override
    public String title() {
      return sample.title();
    }

    @Override
    public String about() {
      return sample.mode().about() + " The world is new each time.";
    }

    @Override
    public PlayerResult result() {
      return game.progress().result(Subject.mode(sample.mode().label(), sample.level()));
    }

    @Override
    public Optional<List<Standing>> leaders() {
      return Optional.empty();
    }

    @Override
    public World picture() {
      return sample.lesson().picture();
    }

    @Override
    public boolean revealed() {
      return true;
    }

    @Override
    public void play() {
      game.play(game.fresh(sample.mode(), sample.level()));
    }
  }
}

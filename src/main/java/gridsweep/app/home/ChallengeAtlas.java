package gridsweep.app.home;

import gridsweep.lab.play.Trail;
import gridsweep.lesson.challenge.Challenge;
import gridsweep.lesson.challenge.Mode;
import gridsweep.progress.Standing;
import gridsweep.progress.Subject;
import gridsweep.progress.Tally;
import gridsweep.world.World;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The challenges' map: the daily one, and a trail of levels for each mode. */
record ChallengeAtlas(Journey journey, LocalDate date) implements Atlas {
  ChallengeAtlas(Journey journey) {
    this(journey, journey.today());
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
  public List<Trail> trails() {
    List<Trail> trails = new ArrayList<>(List.of(new Trail("Daily", List.of(next()))));
    for (Mode mode : Mode.values()) {
      trails.add(
          new Trail(
              mode.title(),
              IntStream.rangeClosed(1, Challenge.LEVELS)
                  .<Stop>mapToObj(level -> new LevelStop(journey, new Challenge(mode, level, 0)))
                  .toList()));
    }
    return trails;
  }

  @Override
  public Stop next() {
    return new DailyStop(journey, date, Challenge.daily(date));
  }

  private record DailyStop(Journey journey, LocalDate date, Challenge challenge) implements Stop {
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
    public Tally tally() {
      return journey.progress().tally(challenge.subject());
    }

    @Override
    public Optional<List<Standing>> leaders() {
      return Optional.of(journey.progress().leaders(challenge.subject()));
    }

    @Override
    public World picture() {
      return challenge.lesson().picture();
    }

    @Override
    public void play() {
      journey.play(challenge);
    }
  }

  private record LevelStop(Journey journey, Challenge sample) implements Stop {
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
    public Tally tally() {
      return journey.progress().tally(Subject.mode(sample.mode().label(), sample.level()));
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
      journey.play(journey.fresh(sample.mode(), sample.level()));
    }
  }
}

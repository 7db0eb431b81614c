package gridsweep.lab.play;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.Topic;
import gridsweep.lab.Feature;
import gridsweep.lab.Lab;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Playing by hand, and the other commands about episodes. */
public final class Playing implements Feature {

  @Override
  public List<Command> rows(Lab lab) {
    Entrance entrance = new Entrance(lab);
    return List.of(
        lab.recorded(
                Command.of(
                        "play [SEE]",
                        "Steer the agent yourself; play fog hides the map",
                        entrance::enter)
                    .listed(Topic.OPEN, "play by hand"))
            .completing(Playing::sights)
            .key("p", "play"),
        Variance.command(lab),
        new Chance(lab).command());
  }

  static List<String> sights() {
    return Stream.of(Sight.values()).map(Sight::label).toList();
  }

  /** Keeps one lab's game while its player is elsewhere. */
  private static final class Entrance {
    private final Lab lab;
    private @Nullable Play play;

    Entrance(Lab lab) {
      this.lab = lab;
    }

    String enter(Arguments arguments) {
      Sight sight =
          arguments.hasNext() ? arguments.choice(List.of(Sight.values()), Sight::label) : null;
      lab.recording().finishReplay();
      if (play == null || !play.isCurrent()) {
        play = new Play(lab);
      }
      lab.begin(play);
      if (sight != null) {
        play.see(sight);
      }
      return new PlayTexts(play).position();
    }
  }
}

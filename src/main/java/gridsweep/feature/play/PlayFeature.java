package gridsweep.feature.play;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.Topic;
import gridsweep.lab.Feature;
import gridsweep.lab.Lab;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The commands {@code play} and {@code chance}. */
public final class PlayFeature implements Feature {

  @Override
  public List<Command> rows(Lab lab) {
    PlayKeeper keeper = new PlayKeeper(lab);
    return List.of(
        lab.recorded(
                Command.of(
                        "play [SEE]",
                        "Steer the agent yourself; play fog hides the map",
                        keeper::enter)
                    .listed(Topic.OPEN, "play by hand"))
            .completing(PlayFeature::visibilities)
            .key("p", "play"),
        new ChanceCommand(lab).command());
  }

  static List<String> visibilities() {
    return Stream.of(Visibility.values()).map(Visibility::label).toList();
  }

  /** Keeps one lab's game while its player is elsewhere. */
  private static final class PlayKeeper {
    private final Lab lab;
    private @Nullable Play play;

    PlayKeeper(Lab lab) {
      this.lab = lab;
    }

    String enter(Arguments arguments) {
      Visibility visibility =
          arguments.hasNext()
              ? arguments.choice(List.of(Visibility.values()), Visibility::label)
              : null;
      lab.recording().finishReplay();
      if (play == null || !play.isCurrent()) {
        play = new Play(lab);
      }
      lab.begin(play);
      if (visibility != null) {
        play.see(visibility);
      }
      return new PlayText(play).position();
    }
  }
}

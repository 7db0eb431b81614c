package gridsweep.feature.play.ui;

import gridsweep.command.Numbers;
import gridsweep.feature.play.Play;
import gridsweep.feature.play.PlayText;
import gridsweep.lab.episode.Move;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.TableWidget;
import gridsweep.view.canvas.TableWidget.TableColumn;
import gridsweep.view.canvas.Widget;
import gridsweep.view.theme.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The latest moves of the episode: what was meant, what came of it, and what it paid. */
record MovesPanel(Play play) implements Widget {
  @Override
  public void draw(Canvas canvas) {
    double gamma = play.world().model().gamma();
    int shown = play.shownMoves();
    double[] returns = play.episode().returns(gamma);
    double earned =
        IntStream.range(0, shown)
            .mapToDouble(t -> Math.pow(gamma, t) * play.episode().reward(t))
            .sum();
    boolean flowing = play.flow() >= 0;
    Canvas inside =
        canvas.panel(
            flowing
                ? "the return flows back"
                : "return "
                    + (play.over() && !play.animating() ? "" : "so far ")
                    + Numbers.brief(earned));
    if (shown == 0) {
      int next =
          inside.paragraph(
              0,
              "Nothing is learned until the episode is over. Then its return flows back along your path.",
              Role.DIM);
      inside.paragraph(
          next + 1, play.episodes().isEmpty() ? "" : new PlayText(play).summary(), Role.PLAIN);
      return;
    }
    int room = Math.max(1, inside.height() - 1);
    int first = Math.max(0, Math.min(shown - room, flowing ? play.flow() : shown));
    List<List<Line>> rows = new ArrayList<>();
    for (int t = first; t < Math.min(shown, first + room); t++) {
      Move move = Move.of(play.world(), play.episode(), t);
      Role role = t == (flowing ? play.flow() : shown - 1) ? Role.STRONG : Role.PLAIN;
      rows.add(
          List.of(
              Line.of(Numbers.count(t + 1), Role.DIM),
              Line.of(move.symbol(), role),
              Line.of(move.result(), move.effect() == Move.Effect.AS_MEANT ? role : Role.WARNING),
              Line.of(Numbers.brief(move.reward()), PlayPage.roleOf(move.reward())),
              Line.of(flowing && t >= play.flow() ? Numbers.fit(returns[t], 6) : "", Role.ACCENT)));
    }
    boolean onMap = !play.world().board().directions().isEmpty();
    new TableWidget(
            List.of(
                TableColumn.right("#").optional(),
                TableColumn.left(onMap ? "meant" : "took"),
                TableColumn.left(onMap ? "went  " : "led to"),
                TableColumn.right("reward"),
                TableColumn.right(flowing ? "G" : "")),
            rows)
        .draw(inside);
  }
}

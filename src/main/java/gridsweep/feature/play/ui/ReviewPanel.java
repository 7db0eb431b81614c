package gridsweep.feature.play.ui;

import gridsweep.feature.play.Play;
import gridsweep.feature.play.PlayText;
import gridsweep.feature.play.PlayedEpisode;
import gridsweep.feature.play.Review;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.Widget;
import gridsweep.view.theme.Role;
import gridsweep.world.Actions;
import java.util.List;

/** The review of the episode that is just over: skill and luck, adding up to the return. */
record ReviewPanel(Play play, Review review) implements Widget {
  @Override
  public void draw(Canvas canvas) {
    PlayedEpisode played = play.episodes().get(play.episodes().size() - 1);
    Canvas inside = canvas.panel("review: episode " + played.outcome().phrase());
    int y = 0;
    List<Review.ReviewLine> lines = review.lines();
    for (Review.ReviewLine entry : lines) {
      Role role = y == lines.size() - 1 ? Role.STRONG : Role.PLAIN;
      inside.text(0, y, entry.label(), role);
      inside.textRight(y++, entry.text(3), entry.signed() ? PlayPage.roleOf(entry.amount()) : role);
    }
    PlayText text = new PlayText(play);
    y += inside.height() - y > 3 ? 1 : 0;
    y = inside.paragraph(y, text.worst(review), review.mistakes().isEmpty() ? Role.GOOD : Role.BAD);
    y = drawMoves(inside, y, Math.max(1, inside.height() - y - 1));
    inside.text(0, Math.max(y, inside.height() - 1), text.summary(), Role.DIM);
  }

  /** Draws the moves in the notation of chess: ? after a mistake, and ?? after the worst. */
  private int drawMoves(Canvas canvas, int top, int rows) {
    int worst = review.mistakes().isEmpty() ? -1 : review.mistakes().get(0).move();
    int y = top;
    int x = 0;
    for (Review.ReviewedMove move : review.moves()) {
      String symbol = Actions.symbol(play.world().model(), move.state(), move.action());
      Line line =
          move.cost() == 0
              ? Line.of(symbol, Role.GOOD)
              : move.move() == worst
                  ? Line.of(symbol + "??", Role.BAD)
                  : Line.of(symbol + "?", Role.WARNING);
      if (x + line.width() >= canvas.width()) {
        if (y == top + rows - 1) {
          canvas.text(Math.min(x, canvas.width() - 1), y, "…", Role.DIM);
          break;
        }
        y++;
        x = 0;
      }
      x = canvas.text(x, y, line) + 1;
    }
    return y + 1;
  }
}

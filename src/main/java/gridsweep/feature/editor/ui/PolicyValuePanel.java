package gridsweep.feature.editor.ui;

import gridsweep.command.Numbers;
import gridsweep.feature.editor.PolicyValue;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Widget;
import gridsweep.view.theme.Role;

/** How the policy stands against the best one. */
record PolicyValuePanel(PolicyValue value) implements Widget {
  @Override
  public void draw(Canvas canvas) {
    Canvas inside = canvas.panel("what the policy earns");
    if (value.policy().solution().isEmpty()) {
      inside.paragraph(0, value.policy().failure().orElse("Finding its values…"), Role.WARNING);
      return;
    }
    int optimal = value.optimalStates().orElse(-1);
    int states = value.model().nonTerminalStates();
    figure(inside, 0, "from the start", Numbers.brief(value.fromStart()), Role.ACCENT);
    figure(inside, 1, "the best policy", Numbers.brief(value.bestFromStart()), Role.PLAIN);
    String share = (optimal < 0 ? "?" : Numbers.count(optimal)) + " of " + Numbers.count(states);
    figure(inside, 2, "at their best", share, optimal == states ? Role.GOOD : Role.PLAIN);
    inside.paragraph(4, "Blank states act at random.", Role.DIM);
  }

  private static void figure(Canvas canvas, int y, String label, String value, Role role) {
    canvas.text(0, y, label, Role.PLAIN);
    canvas.textRight(y, value, role);
  }
}

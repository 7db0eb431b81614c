package gridsweep.lesson.lure;

import gridsweep.text.PlainText;

/** What the player places. It is paid on every entry, in place of an ordinary move's reward. */
public enum LureToken {
  COIN,
  TOLL;

  public String label() {
    return PlainText.label(this);
  }
}

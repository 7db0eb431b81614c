package gridsweep.feature.play;

import gridsweep.text.PlainText;

/** What the player is shown while walking. */
public enum Visibility {
  ESTIMATES("estimates", "Each cell shows the mean of its returns so far."),
  NOTHING("the map", "Only the map: no values until the episode is over."),
  VALUES("true values", "The true values v*, but not where a move may lead."),
  Q("true q values", "The true value q* of each action, but not where it may lead."),
  NEIGHBOURS("true values nearby", "Fog, and only the true values of the cells next to you."),
  FOG("estimates in fog", "Fog: the map and its rules stay hidden until you meet them.");

  private final String title;
  private final String about;

  Visibility(String title, String about) {
    this.title = title;
    this.about = about;
  }

  public String label() {
    return PlainText.label(this);
  }

  public String title() {
    return title;
  }

  String about() {
    return about;
  }

  public boolean foggy() {
    return this == FOG || this == NEIGHBOURS;
  }

  public boolean showsDynamics() {
    return this == ESTIMATES || this == NOTHING;
  }

  public boolean showsEstimates() {
    return this == ESTIMATES || this == FOG;
  }
}

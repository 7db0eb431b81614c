package gridsweep.command;

/** The groups in which help lists keys, in its order. */
public enum Topic {
  HERE("On this screen"),
  PAINT("Paint"),

  RUN("Run"),
  CHANGE("Change"),
  LOOK("Look"),
  OPEN("Open"),
  ALWAYS("Everywhere");

  private final String title;

  Topic(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}

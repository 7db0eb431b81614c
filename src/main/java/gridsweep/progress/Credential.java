package gridsweep.progress;

/** What a player logs in with. The text is a public key or a hash, never a secret. */
public record Credential(Kind kind, String text) {
  /** The credential of a player whose key is on the instructor's list. Nothing matches it. */
  public static final Credential NONE = new Credential(Kind.NONE, "");

  /** The names are stored in databases, so they never change. */
  public enum Kind {
    NONE,
    KEY,
    PASSWORD,
    RESET_CODE
  }
}

package gridsweep.progress;

/**
 * What a player must show to use their name. The text is a public key or a hash, never a secret.
 */
public record Proof(Kind kind, String text) {
  /** The proof of a player who is known in some other way. Nothing matches it. */
  public static final Proof NONE = new Proof(Kind.NONE, "");

  /** The names are stored in databases, so they never change. */
  public enum Kind {
    NONE,
    KEY,
    PASSWORD,
    RESET_CODE
  }
}

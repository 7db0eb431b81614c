package gridsweep.progress;

/** What a player logs in with. The text is a public key or a hash, never a secret. */
public record Credential(CredentialKind kind, String text) {
  /** The credential of a player whose key is on the instructor's list. Nothing matches it. */
  public static final Credential NONE = new Credential(CredentialKind.NONE, "");

  /** The names are stored in databases, so they never change. */
  public enum CredentialKind {
    NONE,
    KEY,
    PASSWORD,
    RESET_CODE
  }
}

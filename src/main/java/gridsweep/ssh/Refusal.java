package gridsweep.ssh;

/** Why someone is not let in, in words for them and for the log. It never holds a secret. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1L;

  Refusal(String reason) {
    super(reason, null, false, false);
  }
}

package gridsweep.ssh;

import org.jspecify.annotations.Nullable;

/** Why someone is not let in, in words for them and for the log. It never holds a secret. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient Door.@Nullable Questions followUp;

  Refusal(String reason) {
    this(reason, null);
  }

  Refusal(String reason, Door.@Nullable Questions followUp) {
    super(reason, null, false, false);
    this.followUp = followUp;
  }

  /** Returns what to ask next, if that is not the same again. */
  Door.@Nullable Questions followUp() {
    return followUp;
  }
}

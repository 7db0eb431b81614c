package gridsweep.ssh.auth;

import org.jspecify.annotations.Nullable;

/** Why someone is not let in, in words for them and for the log. It never holds a secret. */
final class LoginRefusedException extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient @Nullable LoginForm followUp;

  LoginRefusedException(String reason) {
    this(reason, null);
  }

  LoginRefusedException(String reason, @Nullable LoginForm followUp) {
    super(reason, null, false, false);
    this.followUp = followUp;
  }

  /** Returns what to ask next, if that is not the same again. */
  @Nullable LoginForm followUp() {
    return followUp;
  }
}

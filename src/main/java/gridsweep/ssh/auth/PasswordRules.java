package gridsweep.ssh.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsweep.ssh.classroom.Secrets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a password must be like. */
final class PasswordRules {
  private static final int SHORTEST = 8;

  static final List<String> PROMPTS =
      List.of("New password (" + SHORTEST + " or more characters): ", "The password again: ");

  static final List<String> OPTIONAL_PROMPTS =
      List.of("New password (or Enter, to use the SSH key): ", "The password again (or Enter): ");

  private PasswordRules() {}

  static @Nullable String fault(String password, String repeated, String classCode) {
    if (!password.equals(repeated)) {
      return "The two passwords differ.";
    }
    if (password.length() < SHORTEST
        || password.getBytes(UTF_8).length > Secrets.LONGEST_PASSWORD_BYTES) {
      return "A password needs 8 to 72 characters.";
    }
    return Secrets.sameCode(password, classCode)
        ? "The whole class knows the code; choose another password."
        : null;
  }
}

package gridsweep.ssh.auth;

import java.io.IOException;
import java.util.List;

/** The prompts that a client shows together, and the check of their answers. */
record LoginForm(String introduction, List<String> prompts, AnswerVerifier verifier) {
  /** Checks one answer to each prompt. Hashing a password takes a tenth of a second. */
  interface AnswerVerifier {
    Login verify(List<String> answers) throws IOException, LoginRefusedException;
  }
}

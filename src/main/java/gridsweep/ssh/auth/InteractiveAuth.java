package gridsweep.ssh.auth;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import gridsweep.ssh.connection.ConnectionLimiter;
import gridsweep.ssh.connection.ServerLog;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.apache.sshd.common.AttributeRepository.AttributeKey;
import org.apache.sshd.server.auth.AsyncAuthException;
import org.apache.sshd.server.auth.keyboard.InteractiveChallenge;
import org.apache.sshd.server.auth.keyboard.KeyboardInteractiveAuthenticator;
import org.apache.sshd.server.session.ServerSession;
import org.jspecify.annotations.Nullable;

/** Login at the SSH prompt. Hashing and waiting happen off the threads that carry players' keys. */
public final class InteractiveAuth implements KeyboardInteractiveAuthenticator {
  private static final AttributeKey<LoginForm> FORM = new AttributeKey<>();
  private static final AttributeKey<LoginRefusedException> REFUSED = new AttributeKey<>();
  private static final long PENALTY_MILLIS = 500;

  private final LoginForms forms;
  private final Executor checker;
  private final ServerLog log;
  private final LoginThrottle throttle = new LoginThrottle();

  public InteractiveAuth(LoginForms forms, Executor checker, ServerLog log) {
    this.forms = forms;
    this.checker = checker;
    this.log = log;
  }

  @Override
  public @Nullable InteractiveChallenge generateChallenge(
      ServerSession session, String name, String language, String methods) throws IOException {
    try {
      LoginForm form = form(session, name);
      session.setAttribute(FORM, form);
      InteractiveChallenge challenge = new InteractiveChallenge();
      challenge.setInteractionName("");
      challenge.setLanguageTag("");
      challenge.setInteractionInstruction(form.introduction());
      form.prompts().forEach(prompt -> challenge.addPrompt(prompt, prompt.endsWith("code: ")));
      return challenge;
    } catch (LoginRefusedException refusal) {
      ConnectionLimiter.refuse(session, String.valueOf(refusal.getMessage()), log);
      return null;
    }
  }

  private LoginForm form(ServerSession session, String name)
      throws IOException, LoginRefusedException {
    LoginRefusedException last = session.getAttribute(REFUSED);
    LoginForm followUp = last == null ? null : last.followUp();
    if (followUp != null) {
      return followUp;
    }
    LoginForm usual = forms.formFor(name, session.getAttribute(PublicKeyAuth.SIGNED_KEY));
    return last == null
        ? usual
        : new LoginForm(String.valueOf(last.getMessage()), usual.prompts(), usual.verifier());
  }

  @Override
  public boolean authenticate(ServerSession session, String name, List<String> answers) {
    // A form that was sent can be answered once.
    LoginForm form = session.removeAttribute(FORM);
    if (form == null || answers.size() != form.prompts().size()) {
      return false;
    }
    long wait =
        throttle.delayFor(ConnectionLimiter.address(session), name, System.nanoTime() / 1_000_000);
    if (wait < 0) {
      ConnectionLimiter.refuse(session, "Too many wrong guesses. Try again in a minute.", log);
      return false;
    }
    AsyncAuthException result = new AsyncAuthException();
    later(wait, () -> verify(session, name, form, answers, result));
    throw result;
  }

  private void verify(
      ServerSession session,
      String name,
      LoginForm form,
      List<String> answers,
      AsyncAuthException result) {
    if (!session.isOpen()) {
      return;
    }
    try {
      session.setAttribute(Login.OF_SESSION, form.verifier().verify(answers));
      throttle.reset(ConnectionLimiter.address(session), name);
      result.setAuthed(true);
    } catch (LoginRefusedException refusal) {
      log.accept(
          "refused "
              + name
              + " from "
              + ConnectionLimiter.address(session)
              + ": "
              + refusal.getMessage());
      session.setAttribute(REFUSED, refusal);
      later(PENALTY_MILLIS, () -> result.setAuthed(false));
    } catch (IOException | RuntimeException e) {
      log.error("admitting " + name, e);
      ConnectionLimiter.refuse(session, "The server has a fault. Tell your instructor.", log);
    }
  }

  private void later(long millis, Runnable task) {
    CompletableFuture.delayedExecutor(millis, MILLISECONDS, checker).execute(task);
  }
}

package gridsweep.ssh;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import gridsweep.ssh.Door.Questions;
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
final class PromptLogin implements KeyboardInteractiveAuthenticator {
  private static final AttributeKey<Questions> ASKED = new AttributeKey<>();
  private static final AttributeKey<Refusal> REFUSED = new AttributeKey<>();
  private static final long PENALTY_MILLIS = 500;

  private final Door door;
  private final Executor checker;
  private final Log log;
  private final Guesses guesses = new Guesses();

  PromptLogin(Door door, Executor checker, Log log) {
    this.door = door;
    this.checker = checker;
    this.log = log;
  }

  @Override
  public @Nullable InteractiveChallenge generateChallenge(
      ServerSession session, String name, String language, String methods) throws IOException {
    try {
      Questions questions = questions(session, name);
      session.setAttribute(ASKED, questions);
      InteractiveChallenge challenge = new InteractiveChallenge();
      challenge.setInteractionName("");
      challenge.setLanguageTag("");
      challenge.setInteractionInstruction(questions.introduction());
      questions.prompts().forEach(prompt -> challenge.addPrompt(prompt, prompt.endsWith("code: ")));
      return challenge;
    } catch (Refusal refusal) {
      Connections.turnAway(session, String.valueOf(refusal.getMessage()), log);
      return null;
    }
  }

  private Questions questions(ServerSession session, String name) throws IOException, Refusal {
    Refusal last = session.getAttribute(REFUSED);
    Questions followUp = last == null ? null : last.followUp();
    if (followUp != null) {
      return followUp;
    }
    Questions usual = door.questions(name, session.getAttribute(KeyLogin.HELD));
    return last == null
        ? usual
        : new Questions(String.valueOf(last.getMessage()), usual.prompts(), usual.judge());
  }

  @Override
  public boolean authenticate(ServerSession session, String name, List<String> answers) {
    // Each asking is good for one guess.
    Questions asked = session.removeAttribute(ASKED);
    if (asked == null || answers.size() != asked.prompts().size()) {
      return false;
    }
    long wait = guesses.book(Connections.address(session), name, System.nanoTime() / 1_000_000);
    if (wait < 0) {
      Connections.turnAway(session, "Too many wrong guesses. Try again in a minute.", log);
      return false;
    }
    AsyncAuthException verdict = new AsyncAuthException();
    later(wait, () -> judge(session, name, asked, answers, verdict));
    throw verdict;
  }

  private void judge(
      ServerSession session,
      String name,
      Questions asked,
      List<String> answers,
      AsyncAuthException verdict) {
    if (!session.isOpen()) {
      return;
    }
    try {
      session.setAttribute(Admission.OF_SESSION, asked.judge().admit(answers));
      guesses.forgive(Connections.address(session), name);
      verdict.setAuthed(true);
    } catch (Refusal refusal) {
      log.accept(
          "refused "
              + name
              + " from "
              + Connections.address(session)
              + ": "
              + refusal.getMessage());
      session.setAttribute(REFUSED, refusal);
      later(PENALTY_MILLIS, () -> verdict.setAuthed(false));
    } catch (IOException | RuntimeException e) {
      log.error("admitting " + name, e);
      Connections.turnAway(session, "The server has a fault. Tell your instructor.", log);
    }
  }

  private void later(long millis, Runnable task) {
    CompletableFuture.delayedExecutor(millis, MILLISECONDS, checker).execute(task);
  }
}

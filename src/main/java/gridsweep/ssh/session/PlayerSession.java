package gridsweep.ssh.session;

import gridsweep.progress.PlayerProgress;
import gridsweep.ssh.auth.Login;
import gridsweep.ssh.connection.ServerLog;
import gridsweep.terminal.AnsiTerminal;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One window: runs the app, outlives a lost connection, and says why when the server ends it. */
final class PlayerSession {
  private static final Duration EXIT_TIMEOUT = Duration.ofSeconds(5);

  private final Login login;
  private final ServerLog log;
  private final Thread thread = Thread.currentThread();
  private final DetachableLink link;
  private final AnsiTerminal terminal;
  private volatile @Nullable String notice;
  private volatile long endedAt;

  PlayerSession(TerminalClient client, ServerLog log) {
    Login owner = client.login();
    login = owner;
    this.log = log;
    link =
        new DetachableLink(
            client, () -> log.accept(owner.player().name() + "'s connection was lost"));
    terminal = new AnsiTerminal(link, client.look(), 0, 0);
    client.reportSizeTo(terminal);
  }

  Login login() {
    return login;
  }

  Optional<TerminalClient> client() {
    return link.client();
  }

  Duration idle() {
    return client().map(client -> client.link().idle()).orElse(Duration.ZERO);
  }

  Duration detached() {
    return link.detached();
  }

  /** Detaches a client that has gone without a word. It may take two seconds to know. */
  void checkClient() {
    client().filter(client -> !client.answers()).ifPresent(link::detach);
  }

  /** Shows the window to a client, unless it has one or is ending. */
  boolean attach(TerminalClient client) {
    return link.attach(
        client,
        () -> {
          terminal.replaceDevice(client.look());
          client.reportSizeTo(terminal);
        });
  }

  void alert(String text) {
    terminal.alert(text);
  }

  void redraw() {
    terminal.wake();
  }

  boolean ending() {
    return notice != null;
  }

  /** Asks the run to end, and to say why once the terminal is restored. It never blocks. */
  synchronized void end(String why) {
    if (notice == null) {
      endedAt = System.nanoTime();
      notice = why;
    }
    terminal.hangUp();
    link.end();
  }

  /** Cuts off a run that was asked to end and has not. */
  void killIfStuck() {
    if (ending() && System.nanoTime() - endedAt > EXIT_TIMEOUT.toNanos()) {
      thread.interrupt();
      client().ifPresent(TerminalClient::drop);
    }
  }

  /** Runs the app on the thread that made the window, until it ends. */
  void play(PlayerResources resources) {
    String name = login.player().name();
    PlayerProgress progress = resources.classroom().store().progress(login.player());
    try {
      resources.play(login.player(), progress, terminal, this::end);
    } catch (OutOfMemoryError e) {
      log.error(name + " played", e);
      end("The server ran out of memory.");
    } catch (IOException | RuntimeException | StackOverflowError | AssertionError e) {
      log.error(name + " played", e);
      end("Sorry, gridsweep failed. Please tell your instructor.");
    }
    if (progress.loaded()) {
      progress.notice().ifPresent(problem -> log.accept("warning for " + name + ": " + problem));
    }
    log.accept(name + " left" + (notice == null ? "" : ": " + notice));
  }

  /** Restores the client's terminal, and lets the client go. */
  void close() {
    link.end();
    terminal.close();
    client().ifPresent(client -> client.leave(notice));
  }
}

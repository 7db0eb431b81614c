package gridsweep.ssh.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsweep.progress.PlayerProgress;
import gridsweep.ssh.auth.Login;
import gridsweep.ssh.connection.ConnectionLimiter;
import gridsweep.ssh.connection.FlowControlledLink;
import gridsweep.ssh.connection.ServerLog;
import gridsweep.ssh.connection.TerminalChannel;
import gridsweep.ssh.limits.DaemonThreads;
import gridsweep.terminal.AnsiTerminal;
import gridsweep.terminal.LookDetector;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import org.apache.sshd.common.SshConstants;
import org.apache.sshd.common.session.Session;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.server.Environment;
import org.apache.sshd.server.ExitCallback;
import org.apache.sshd.server.Signal;
import org.apache.sshd.server.channel.ChannelSession;
import org.apache.sshd.server.command.Command;
import org.jspecify.annotations.Nullable;

/** One window: runs the app on a thread of its own, and says why when the server ends it. */
public final class PlayerSession implements Command {
  private static final String KEEPALIVE = "keepalive@openssh.com";
  private static final Duration EXIT_TIMEOUT = Duration.ofSeconds(5);

  private final TerminalChannel channel;
  private final Login login;
  private final OpenSessions sessions;
  private final PlayerResources resources;
  private final ServerLog log;
  private final Thread thread = DaemonThreads.named("player").newThread(this::run);
  private InputStream in = InputStream.nullInputStream();
  private OutputStream out = OutputStream.nullOutputStream();
  private OutputStream err = OutputStream.nullOutputStream();
  private ExitCallback exit = (status, message, immediately) -> {};
  private volatile @Nullable FlowControlledLink link;
  private volatile @Nullable AnsiTerminal terminal;
  private volatile @Nullable String notice;
  private volatile long endedAt;

  public PlayerSession(
      TerminalChannel channel, OpenSessions sessions, PlayerResources resources, ServerLog log) {
    this.channel = channel;
    // A session forgets its attributes when it closes, which may be before the run ends.
    login = Objects.requireNonNull(channel.getSession().getAttribute(Login.OF_SESSION));
    this.sessions = sessions;
    this.resources = resources;
    this.log = log;
  }

  Session session() {
    return channel.getSession();
  }

  Login login() {
    return login;
  }

  Duration idle() {
    FlowControlledLink current = link;
    return current == null ? Duration.ZERO : current.idle();
  }

  void alert(String text) {
    AnsiTerminal current = terminal;
    if (current != null) {
      current.alert(text);
    }
  }

  boolean ending() {
    return notice != null;
  }

  /** Asks the run to end, and to say why once the terminal is restored. It never blocks. */
  public synchronized PlayerSession end(String why) {
    if (notice == null) {
      endedAt = System.nanoTime();
      notice = why;
    }
    if (terminal != null) {
      terminal.hangUp();
    }
    return this;
  }

  /** Cuts off a run that was asked to end and has not. */
  void killIfStuck() {
    if (ending() && System.nanoTime() - endedAt > EXIT_TIMEOUT.toNanos()) {
      thread.interrupt();
      session().close(true);
    }
  }

  private void run() {
    String name = login.player().name();
    try {
      if (notice == null && !channel.hasTerminal()) {
        end("gridsweep needs a terminal: connect with ssh -t, and give no command.");
      }
      if (notice == null && sessions.add(this)) {
        log.accept(name + " joined from " + ConnectionLimiter.address(session()));
        play(name);
        log.accept(name + " left" + (notice == null ? "" : ": " + notice));
      }
      if (notice != null) {
        // With a terminal, the notice must follow the last frame in the same stream.
        OutputStream stream = channel.hasTerminal() ? out : err;
        stream.write((notice + (channel.hasTerminal() ? "\r\n" : "\n")).getBytes(UTF_8));
        stream.flush();
      }
    } catch (IOException gone) {
      session().close(true);
    } finally {
      exit.onExit(notice == null ? 0 : 1);
      sessions.remove(this);
    }
  }

  private void play(String name) throws IOException {
    PlayerProgress progress = resources.classroom().store().progress(login.player());
    try (AnsiTerminal opened = openDevice()) {
      resources.play(login.player(), progress, opened, this::end);
    } catch (OutOfMemoryError e) {
      log.error(name + " played", e);
      end("The server ran out of memory.");
    } catch (RuntimeException | StackOverflowError | AssertionError e) {
      log.error(name + " played", e);
      end("Sorry, gridsweep failed. Please tell your instructor.");
    }
    if (progress.loaded()) {
      progress.notice().ifPresent(problem -> log.accept("warning for " + name + ": " + problem));
    }
  }

  private synchronized AnsiTerminal openDevice() {
    Environment environment = channel.getEnvironment();
    Map<String, String> variables = environment.getEnv();
    FlowControlledLink flow = new FlowControlledLink(in, out, this::requestAck);
    AnsiTerminal opened = new AnsiTerminal(flow, LookDetector.from(variables), 0, 0);
    Runnable measure =
        () ->
            opened.resize(
                Integer.parseInt(variables.getOrDefault(Environment.ENV_COLUMNS, "0")),
                Integer.parseInt(variables.getOrDefault(Environment.ENV_LINES, "0")));
    environment.addSignalListener((unused, signal) -> measure.run(), Signal.WINCH);
    measure.run();
    link = flow;
    terminal = opened;
    if (ending()) {
      opened.hangUp();
    }
    return opened;
  }

  private void requestAck(Runnable onAck) throws IOException {
    Buffer request = session().createBuffer(SshConstants.SSH_MSG_GLOBAL_REQUEST);
    request.putString(KEEPALIVE);
    request.putBoolean(true);
    session().request(request, KEEPALIVE, (answer, reply) -> onAck.run());
  }

  @Override
  public void start(ChannelSession unused, Environment environment) {
    thread.start();
  }

  @Override
  public void destroy(ChannelSession unused) {
    end("The connection was lost.");
    FlowControlledLink current = link;
    if (current != null) {
      current.disconnect();
    }
  }

  @Override
  public void setInputStream(InputStream in) {
    this.in = in;
  }

  @Override
  public void setOutputStream(OutputStream out) {
    this.out = out;
  }

  @Override
  public void setErrorStream(OutputStream err) {
    this.err = err;
  }

  @Override
  public void setExitCallback(ExitCallback exit) {
    this.exit = exit;
  }
}

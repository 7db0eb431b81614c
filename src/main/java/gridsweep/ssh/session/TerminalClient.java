package gridsweep.ssh.session;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import gridsweep.ssh.auth.Login;
import gridsweep.ssh.connection.ChannelCommand;
import gridsweep.ssh.connection.FlowControlledLink;
import gridsweep.ssh.connection.TerminalChannel;
import gridsweep.terminal.AnsiTerminal;
import gridsweep.terminal.LookDetector;
import gridsweep.view.theme.Look;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.apache.sshd.common.SshConstants;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.server.Environment;
import org.apache.sshd.server.Signal;
import org.apache.sshd.server.channel.ChannelSession;
import org.jspecify.annotations.Nullable;

/** A client's terminal. It shows a new window, or one whose connection was lost. */
public final class TerminalClient extends ChannelCommand {
  private static final String KEEPALIVE = "keepalive@openssh.com";
  private static final long ANSWER_MILLIS = 2000;

  private final Login login;
  private final OpenSessions sessions;
  private volatile @Nullable FlowControlledLink link;

  public TerminalClient(TerminalChannel channel, OpenSessions sessions) {
    super(channel);
    // A session forgets its attributes when it closes, which may be before the run ends.
    login = Objects.requireNonNull(channel.getSession().getAttribute(Login.OF_SESSION));
    this.sessions = sessions;
  }

  @Override
  protected void run() {
    if (channel.hasTerminal()) {
      link = new FlowControlledLink(in, out, this::requestAck);
      sessions.show(this);
    } else {
      finish(err, "gridsweep needs a terminal: connect with ssh -t, and give no command.\n", 1);
    }
  }

  Login login() {
    return login;
  }

  FlowControlledLink link() {
    return Objects.requireNonNull(link);
  }

  Look look() {
    return LookDetector.from(channel.getEnvironment().getEnv());
  }

  /** Keeps a terminal at the size of the client's window. */
  void reportSizeTo(AnsiTerminal terminal) {
    Environment environment = channel.getEnvironment();
    Map<String, String> variables = environment.getEnv();
    Runnable measure =
        () ->
            terminal.resize(
                Integer.parseInt(variables.getOrDefault(Environment.ENV_COLUMNS, "0")),
                Integer.parseInt(variables.getOrDefault(Environment.ENV_LINES, "0")));
    environment.addSignalListener((unused, signal) -> measure.run(), Signal.WINCH);
    measure.run();
  }

  /** Asks whether the client is still there. A network that has gone sends no word of it. */
  boolean answers() {
    CompletableFuture<Boolean> answer = new CompletableFuture<>();
    try {
      requestAck(() -> answer.complete(true));
    } catch (IOException gone) {
      return false;
    }
    return isOpen()
        && answer.completeOnTimeout(false, ANSWER_MILLIS, MILLISECONDS).join()
        && isOpen();
  }

  boolean isOpen() {
    return channel.isOpen() && session().isOpen();
  }

  private void requestAck(Runnable onAck) throws IOException {
    Buffer request = session().createBuffer(SshConstants.SSH_MSG_GLOBAL_REQUEST);
    request.putString(KEEPALIVE);
    request.putBoolean(true);
    session().request(request, KEEPALIVE, (answer, reply) -> onAck.run());
  }

  /** Closes the channel. The notice must follow the last frame in the same stream. */
  void leave(@Nullable String notice) {
    finish(out, notice == null ? "" : notice + "\n", notice == null ? 0 : 1);
  }

  /** Cuts off a client that does not answer. */
  void drop() {
    link().disconnect();
    if (isOpen()) {
      session().close(true);
    }
  }

  @Override
  public void destroy(ChannelSession unused) {
    FlowControlledLink current = link;
    if (current != null) {
      current.disconnect();
    }
  }
}

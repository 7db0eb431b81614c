package gridsweep.ssh.connection;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsweep.ssh.limits.DaemonThreads;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.sshd.common.session.Session;
import org.apache.sshd.server.Environment;
import org.apache.sshd.server.ExitCallback;
import org.apache.sshd.server.channel.ChannelSession;
import org.apache.sshd.server.command.Command;

/** What a client has opened a channel for. It runs on a thread of its own. */
public abstract class ChannelCommand implements Command {
  protected final TerminalChannel channel;
  protected InputStream in = InputStream.nullInputStream();
  protected OutputStream out = OutputStream.nullOutputStream();
  protected OutputStream err = OutputStream.nullOutputStream();
  private ExitCallback exit = (status, message, immediately) -> {};

  protected ChannelCommand(TerminalChannel channel) {
    this.channel = channel;
  }

  protected abstract void run();

  public final Session session() {
    return channel.getSession();
  }

  /** Prints some last lines, and closes the channel. */
  protected final void finish(OutputStream stream, String lines, int status) {
    try {
      stream.write((channel.hasTerminal() ? lines.replace("\n", "\r\n") : lines).getBytes(UTF_8));
      stream.flush();
    } catch (IOException gone) {
      session().close(true);
    }
    exit.onExit(status);
  }

  @Override
  public final void start(ChannelSession unused, Environment environment) {
    DaemonThreads.named("player").newThread(this::run).start();
  }

  @Override
  public final void setInputStream(InputStream in) {
    this.in = in;
  }

  @Override
  public final void setOutputStream(OutputStream out) {
    this.out = out;
  }

  @Override
  public final void setErrorStream(OutputStream err) {
    this.err = err;
  }

  @Override
  public final void setExitCallback(ExitCallback exit) {
    this.exit = exit;
  }
}

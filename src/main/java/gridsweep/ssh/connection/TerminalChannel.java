package gridsweep.ssh.connection;

import gridsweep.terminal.LookDetector;
import java.io.IOException;
import java.util.Map;
import org.apache.sshd.common.channel.Channel;
import org.apache.sshd.common.channel.PtyMode;
import org.apache.sshd.common.channel.RequestHandler;
import org.apache.sshd.common.session.Session;
import org.apache.sshd.server.channel.ChannelSession;
import org.apache.sshd.server.channel.ChannelSessionFactory;

/** The only kind of channel. Of a client's variables it keeps those that describe its terminal. */
public final class TerminalChannel extends ChannelSession {
  private volatile boolean hasTerminal;

  public static ChannelSessionFactory factory() {
    return new ChannelSessionFactory() {
      @Override
      public Channel createChannel(Session session) {
        return new TerminalChannel();
      }
    };
  }

  public boolean hasTerminal() {
    return hasTerminal;
  }

  @Override
  protected RequestHandler.Result handleEnvParsed(String name, String value) throws IOException {
    return LookDetector.VARIABLES.contains(name)
        ? super.handleEnvParsed(name, value)
        : RequestHandler.Result.ReplyFailure;
  }

  @Override
  protected RequestHandler.Result handlePtyReqParsed(
      String term, int columns, int rows, int width, int height, Map<PtyMode, Integer> modes)
      throws IOException {
    hasTerminal = true;
    return super.handlePtyReqParsed(term, columns, rows, width, height, modes);
  }
}

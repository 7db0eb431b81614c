package gridsweep.ssh.verbs;

import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import gridsweep.ssh.auth.Login;
import gridsweep.ssh.connection.ChannelCommand;
import gridsweep.ssh.connection.TerminalChannel;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.sshd.server.channel.ChannelSession;

/** One command line. It is split into words here, and never reaches a shell. */
public final class VerbCommand extends ChannelCommand {
  private static final int LONGEST_LINE = 200;
  private static final int REFUSED = 2;
  private static final String USAGE =
      """
      This server has no shell. Connect with no command to play, or give one of these:

        submit hw1/values < FILE   hand in a file, and see the verdict
        status                     your assignments, and what you have done
        files                      list your saved levels and exports
        get NAME > FILE            fetch one of them
        delete NAME                delete one of them
        join CODE                  link this name to your place on the roster
      """;

  private final Verbs verbs;
  private final Login login;
  private final String line;

  public VerbCommand(TerminalChannel channel, String line, Verbs verbs) {
    super(channel);
    login = Objects.requireNonNull(channel.getSession().getAttribute(Login.OF_SESSION));
    this.line = line;
    this.verbs = verbs;
  }

  @Override
  protected void run() {
    String[] words = line.strip().split("\\s+", 2);
    // The client's shell may leave quotes around a name with a space in it.
    String argument = words.length < 2 ? "" : StringUtils.strip(words[1], "\"'");
    try {
      Limits.check("the command", line.length(), LONGEST_LINE, "characters");
      if (words[0].equals("submit") && channel.hasTerminal()) {
        throw new BadInputException("a terminal would garble the file; run ssh without -t");
      }
      Optional<VerbReply> reply =
          verbs.run(login, words[0], argument, new Upload(in, session(), channel::isOpen));
      if (reply.isPresent()) {
        finish(out, reply.get().text(), reply.get().status());
      } else if (words[0].equals("help")) {
        finish(out, USAGE, 0);
      } else {
        finish(err, USAGE, REFUSED);
      }
    } catch (BadInputException e) {
      finish(err, "gridsweep: " + e.getMessage() + "\n", REFUSED);
    }
  }

  @Override
  public void destroy(ChannelSession unused) {
    // An upload that is cut short notices by itself, and a whole one is still recorded.
  }
}

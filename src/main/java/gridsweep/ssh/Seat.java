package gridsweep.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsweep.progress.PlayerProgress;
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

/** One player's run, on its own thread, from the channel's opening to the parting notice. */
final class Seat implements Command {
  private static final String KEEPALIVE = "keepalive@openssh.com";
  private static final Duration TIME_TO_LEAVE = Duration.ofSeconds(5);

  private final GameChannel channel;
  private final Admission admission;
  private final Seats seats;
  private final Allowance allowance;
  private final Log log;
  private final Thread thread = Threads.named("player").newThread(this::run);
  private InputStream in = InputStream.nullInputStream();
  private OutputStream out = OutputStream.nullOutputStream();
  private OutputStream err = OutputStream.nullOutputStream();
  private ExitCallback exit = (status, message, immediately) -> {};
  private volatile @Nullable PacedLink link;
  private volatile @Nullable AnsiTerminal device;
  private volatile @Nullable String notice;
  private volatile long endedAt;

  Seat(GameChannel channel, Seats seats, Allowance allowance, Log log) {
    this.channel = channel;
    // A session forgets its attributes when it closes, which may be before the run ends.
    admission = Objects.requireNonNull(channel.getSession().getAttribute(Admission.OF_SESSION));
    this.seats = seats;
    this.allowance = allowance;
    this.log = log;
  }

  Session session() {
    return channel.getSession();
  }

  Admission admission() {
    return admission;
  }

  Duration idle() {
    PacedLink current = link;
    return current == null ? Duration.ZERO : current.idle();
  }

  void alert(String text) {
    AnsiTerminal current = device;
    if (current != null) {
      current.alert(text);
    }
  }

  boolean ending() {
    return notice != null;
  }

  /** Asks the run to end, and to say why once the terminal is restored. It never blocks. */
  synchronized Seat end(String why) {
    if (notice == null) {
      endedAt = System.nanoTime();
      notice = why;
    }
    if (device != null) {
      device.hangUp();
    }
    return this;
  }

  /** Cuts off a run that was asked to end and has not. */
  void enforceEnd() {
    if (ending() && System.nanoTime() - endedAt > TIME_TO_LEAVE.toNanos()) {
      thread.interrupt();
      session().close(true);
    }
  }

  private void run() {
    String name = admission.player().name();
    try {
      if (notice == null && !channel.hasTerminal()) {
        end("gridsweep needs a terminal: connect with ssh -t, and give no command.");
      }
      if (notice == null && seats.take(this)) {
        log.accept(name + " joined from " + Connections.address(session()));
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
      seats.vacate(this);
    }
  }

  private void play(String name) throws IOException {
    PlayerProgress progress = allowance.classroom().store().progress(admission.player());
    try (AnsiTerminal opened = openDevice()) {
      allowance.play(admission.player(), progress, opened, this::end);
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
    PacedLink paced = new PacedLink(in, out, this::requestReceipt);
    AnsiTerminal opened = new AnsiTerminal(paced, LookDetector.from(variables), 0, 0);
    Runnable measure =
        () ->
            opened.resize(
                Integer.parseInt(variables.getOrDefault(Environment.ENV_COLUMNS, "0")),
                Integer.parseInt(variables.getOrDefault(Environment.ENV_LINES, "0")));
    environment.addSignalListener((unused, signal) -> measure.run(), Signal.WINCH);
    measure.run();
    link = paced;
    device = opened;
    if (ending()) {
      opened.hangUp();
    }
    return opened;
  }

  private void requestReceipt(Runnable whenReceived) throws IOException {
    Buffer request = session().createBuffer(SshConstants.SSH_MSG_GLOBAL_REQUEST);
    request.putString(KEEPALIVE);
    request.putBoolean(true);
    session().request(request, KEEPALIVE, (answer, reply) -> whenReceived.run());
  }

  @Override
  public void start(ChannelSession unused, Environment environment) {
    thread.start();
  }

  @Override
  public void destroy(ChannelSession unused) {
    end("The connection was lost.");
    PacedLink current = link;
    if (current != null) {
      current.cut();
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

package gridsweep.ssh;

import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.security.KeyPair;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.sshd.common.NamedResource;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.core.CoreModuleProperties;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.auth.keyboard.UserAuthKeyboardInteractiveFactory;
import org.apache.sshd.server.channel.ChannelSession;
import org.apache.sshd.server.forward.RejectAllForwardingFilter;

/** An SSH server that offers the game and nothing else. */
public final class ClassServer implements AutoCloseable {
  private static final long PATROL_MILLIS = 500;
  private static final Duration FAREWELL = Duration.ofSeconds(3);

  private final SshServer sshd = SshServer.setUpDefaultServer();
  private final ScheduledExecutorService timer = Threads.scheduler("timer");
  private final ScheduledExecutorService logins = Threads.scheduler("login");
  private final ScheduledExecutorService patrol = Threads.scheduler("patrol");
  private final InetAddress address;
  private final ServerSettings settings;
  private final KeyPair hostKey;
  private final Seats seats;
  private final Future<?> patrols;

  private ClassServer(Classroom classroom, ServerSettings settings, Game game, Log log)
      throws IOException {
    this.settings = settings;
    address = resolve(settings.host());
    if (settings.folder() != null && !Files.isDirectory(settings.folder())) {
      throw new IOException(settings.folder() + ": there is no such folder");
    }
    hostKey = HostKey.of(classroom, log);
    Door door = new Door(classroom, new AuthorizedKeys(settings.authorizedKeys(), log), log);
    Connections connections = new Connections(settings.players(), log);
    seats = new Seats(settings, door, connections, log);
    Cores cores =
        new Cores(Runtime.getRuntime().availableProcessors(), Allowance.LONGEST_TASK, timer);
    // The rest of the heap is for connections, screens, solves under way and garbage.
    Memory memory = new Memory(game, Memory.BYTES_EACH, Runtime.getRuntime().maxMemory() / 3);
    Allowance allowance = new Allowance(game, classroom, cores, memory, settings);

    sshd.setHost(address.getHostAddress());
    sshd.setPort(settings.port());
    sshd.setKeyPairProvider(KeyPairProvider.wrap(hostKey));
    sshd.addSessionListener(connections);
    KeyLogin keys = new KeyLogin(door, log);
    sshd.setUserAuthFactories(List.of(keys, UserAuthKeyboardInteractiveFactory.INSTANCE));
    sshd.setPublickeyAuthenticator(keys);
    sshd.setKeyboardInteractiveAuthenticator(new PromptLogin(door, logins, log));
    sshd.setChannelFactories(List.of(GameChannel.factory()));
    sshd.setForwardingFilter(RejectAllForwardingFilter.INSTANCE);
    sshd.setShellFactory(channel -> seat(channel, allowance, log));
    sshd.setCommandFactory(
        (channel, command) ->
            seat(channel, allowance, log)
                .end("This server runs no commands: connect without one."));
    tune();
    patrols =
        patrol.scheduleWithFixedDelay(
            seats::patrol, PATROL_MILLIS, PATROL_MILLIS, TimeUnit.MILLISECONDS);
  }

  /** Starts to listen. The log gets one line for each join, leave, refusal and error. */
  public static ClassServer start(
      Classroom classroom, ServerSettings settings, Game game, Consumer<String> log)
      throws IOException {
    ClassServer server = new ClassServer(classroom, settings, game, new Log(log));
    try {
      server.sshd.start();
    } catch (IOException e) {
      server.close();
      throw new IOException(
          "cannot listen on "
              + settings.host()
              + " port "
              + settings.port()
              + ": "
              + e.getMessage(),
          e);
    }
    return server;
  }

  private static InetAddress resolve(String host) throws IOException {
    try {
      return InetAddress.getByName(host);
    } catch (UnknownHostException e) {
      throw new IOException("cannot listen on " + host + ": there is no such address", e);
    }
  }

  private Seat seat(ChannelSession channel, Allowance allowance, Log log) {
    return new Seat((GameChannel) channel, seats, allowance, log);
  }

  private void tune() {
    sshd.setSignatureFactories(without(sshd.getSignatureFactories(), "ssh-rsa.*|ssh-dss.*"));
    sshd.setMacFactories(without(sshd.getMacFactories(), ".*(sha1|md5).*"));
    sshd.setCipherFactories(without(sshd.getCipherFactories(), ".*cbc.*"));
    CoreModuleProperties.SERVER_IDENTIFICATION.set(sshd, "gridsweep");
    CoreModuleProperties.TCP_NODELAY.set(sshd, true);
    CoreModuleProperties.SOCKET_KEEPALIVE.set(sshd, true);
    CoreModuleProperties.SOCKET_BACKLOG.set(sshd, 512);
    CoreModuleProperties.MAX_CONCURRENT_CHANNELS.set(sshd, 2);
    CoreModuleProperties.AUTH_TIMEOUT.set(sshd, Connections.GRACE);
    // What a client may type ahead of the game.
    CoreModuleProperties.WINDOW_SIZE.set(sshd, 128L << 10);
    // SSHD would drop an idle client without restoring its terminal; the patrol does both.
    CoreModuleProperties.IDLE_TIMEOUT.set(sshd, Duration.ZERO);
    CoreModuleProperties.NIO2_READ_TIMEOUT.set(sshd, Duration.ZERO);
  }

  private static <T extends NamedResource> List<T> without(List<T> algorithms, String weak) {
    return algorithms.stream().filter(algorithm -> !algorithm.getName().matches(weak)).toList();
  }

  public int port() {
    return sshd.getPort();
  }

  /** Returns whether only this computer can connect. */
  public boolean isLoopback() {
    return address.isLoopbackAddress();
  }

  /** Returns the line to hand out. */
  public String sshLine() {
    return "ssh " + (port() == 22 ? "" : "-p " + port() + " ") + Door.PLACEHOLDER + "@" + name();
  }

  private String name() {
    try {
      return address.isAnyLocalAddress()
          ? InetAddress.getLocalHost().getCanonicalHostName()
          : settings.host();
    } catch (UnknownHostException nameless) {
      return "THIS-COMPUTER";
    }
  }

  public String fingerprint() {
    return KeyUtils.getFingerPrint(hostKey.getPublic());
  }

  /** Tells every player, restores their terminals, and stops. */
  @Override
  public void close() throws IOException {
    patrols.cancel(false);
    try {
      seats.close(FAREWELL);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    // A graceful close sends what is still queued, but would wait long for a stalled client.
    sshd.close(false).await(FAREWELL);
    sshd.close(true);
    List.of(timer, logins, patrol).forEach(ScheduledExecutorService::shutdownNow);
  }
}

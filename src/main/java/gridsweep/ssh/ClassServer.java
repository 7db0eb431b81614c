package gridsweep.ssh;

import gridsweep.ssh.auth.Authenticator;
import gridsweep.ssh.auth.AuthorizedKeys;
import gridsweep.ssh.auth.InteractiveAuth;
import gridsweep.ssh.auth.LoginForms;
import gridsweep.ssh.auth.PlayerKeys;
import gridsweep.ssh.auth.PublicKeyAuth;
import gridsweep.ssh.classroom.Classroom;
import gridsweep.ssh.classroom.Course;
import gridsweep.ssh.classroom.HostKey;
import gridsweep.ssh.classroom.ServerSettings;
import gridsweep.ssh.connection.ConnectionLimiter;
import gridsweep.ssh.connection.ServerLog;
import gridsweep.ssh.connection.TerminalChannel;
import gridsweep.ssh.limits.CpuScheduler;
import gridsweep.ssh.limits.DaemonThreads;
import gridsweep.ssh.limits.MemoryLimiter;
import gridsweep.ssh.session.AppLauncher;
import gridsweep.ssh.session.OpenSessions;
import gridsweep.ssh.session.PlayerResources;
import gridsweep.ssh.session.TerminalClient;
import gridsweep.ssh.verbs.VerbCommand;
import gridsweep.ssh.verbs.Verbs;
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
import org.apache.sshd.server.forward.RejectAllForwardingFilter;

/** An SSH server that offers the app and a few commands of its own, and nothing else. */
public final class ClassServer implements AutoCloseable {
  private static final long CHECK_MILLIS = 500;
  private static final Duration SHUTDOWN_TIMEOUT = Duration.ofSeconds(3);

  private final SshServer sshd = SshServer.setUpDefaultServer();
  private final ScheduledExecutorService timer = DaemonThreads.scheduler("timer");
  private final ScheduledExecutorService logins = DaemonThreads.scheduler("login");
  private final ScheduledExecutorService monitor = DaemonThreads.scheduler("monitor");
  private final InetAddress address;
  private final ServerSettings settings;
  private final KeyPair hostKey;
  private final OpenSessions sessions;
  private final Future<?> sessionChecks;

  private ClassServer(
      Classroom classroom, ServerSettings settings, AppLauncher launcher, ServerLog log)
      throws IOException {
    this.settings = settings;
    address = resolve(settings.host());
    if (settings.folder() != null && !Files.isDirectory(settings.folder())) {
      throw new IOException(settings.folder() + ": there is no such folder");
    }
    hostKey = HostKey.of(classroom, log);
    PlayerKeys playerKeys = new PlayerKeys(classroom.store(), log);
    playerKeys.markDuplicates();
    Authenticator authenticator =
        new Authenticator(
            classroom.store(), new AuthorizedKeys(settings.authorizedKeys(), log), playerKeys);
    ConnectionLimiter connections = new ConnectionLimiter(settings.players(), log);
    Course course = new Course(classroom, settings, log);
    CpuScheduler cpu =
        new CpuScheduler(
            Runtime.getRuntime().availableProcessors(), PlayerResources.LONGEST_TASK, timer);
    // The rest of the heap is for connections, screens, solves under way and garbage.
    MemoryLimiter memory =
        new MemoryLimiter(MemoryLimiter.BYTES_EACH, Runtime.getRuntime().maxMemory() / 3);
    PlayerResources resources =
        new PlayerResources(launcher, classroom, course, cpu, memory, settings);
    sessions = new OpenSessions(resources, authenticator, connections, log);
    Verbs verbs = new Verbs(resources, authenticator, sessions, log);

    sshd.setHost(address.getHostAddress());
    sshd.setPort(settings.port());
    sshd.setKeyPairProvider(KeyPairProvider.wrap(hostKey));
    sshd.addSessionListener(connections);
    PublicKeyAuth keys = new PublicKeyAuth(authenticator, log);
    sshd.setUserAuthFactories(List.of(keys, UserAuthKeyboardInteractiveFactory.INSTANCE));
    sshd.setPublickeyAuthenticator(keys);
    sshd.setKeyboardInteractiveAuthenticator(
        new InteractiveAuth(
            new LoginForms(classroom, authenticator, settings.roster() != null), logins, log));
    sshd.setChannelFactories(List.of(TerminalChannel.factory()));
    sshd.setForwardingFilter(RejectAllForwardingFilter.INSTANCE);
    sshd.setShellFactory(channel -> new TerminalClient((TerminalChannel) channel, sessions));
    sshd.setCommandFactory(
        (channel, command) -> new VerbCommand((TerminalChannel) channel, command, verbs));
    configureProtocol();
    sessionChecks =
        monitor.scheduleWithFixedDelay(
            () -> {
              refresh(course, log);
              sessions.checkSessions();
            },
            CHECK_MILLIS,
            CHECK_MILLIS,
            TimeUnit.MILLISECONDS);
  }

  /** Starts to listen. The log gets one line for each join, leave, refusal and error. */
  public static ClassServer start(
      Classroom classroom, ServerSettings settings, AppLauncher launcher, Consumer<String> log)
      throws IOException {
    ClassServer server = new ClassServer(classroom, settings, launcher, new ServerLog(log));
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

  private void refresh(Course course, ServerLog log) {
    try {
      if (course.refresh()) {
        sessions.redraw(player -> true);
      }
    } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
      // Anything thrown would cancel all later checks.
      log.error("reading the roster and assignments", e);
    }
  }

  private void configureProtocol() {
    sshd.setSignatureFactories(without(sshd.getSignatureFactories(), "ssh-rsa.*|ssh-dss.*"));
    sshd.setMacFactories(without(sshd.getMacFactories(), ".*(sha1|md5).*"));
    sshd.setCipherFactories(without(sshd.getCipherFactories(), ".*cbc.*"));
    CoreModuleProperties.SERVER_IDENTIFICATION.set(sshd, "gridsweep");
    CoreModuleProperties.TCP_NODELAY.set(sshd, true);
    CoreModuleProperties.SOCKET_KEEPALIVE.set(sshd, true);
    CoreModuleProperties.SOCKET_BACKLOG.set(sshd, 512);
    CoreModuleProperties.MAX_CONCURRENT_CHANNELS.set(sshd, 2);
    CoreModuleProperties.AUTH_TIMEOUT.set(sshd, ConnectionLimiter.LOGIN_TIMEOUT);
    // What a client may type ahead of the app.
    CoreModuleProperties.WINDOW_SIZE.set(sshd, 128L << 10);
    // SSHD would drop an idle client without restoring its terminal; OpenSessions restores it.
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
    return "ssh "
        + (port() == 22 ? "" : "-p " + port() + " ")
        + LoginForms.PLACEHOLDER
        + "@"
        + name();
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
    sessionChecks.cancel(false);
    try {
      sessions.close(SHUTDOWN_TIMEOUT);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    // A graceful close sends what is still queued, but would wait long for a stalled client.
    sshd.close(false).await(SHUTDOWN_TIMEOUT);
    sshd.close(true);
    List.of(timer, logins, monitor).forEach(ScheduledExecutorService::shutdownNow);
  }
}

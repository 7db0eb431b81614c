package gridsweep.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.sshd.client.SshClient;
import org.apache.sshd.client.auth.keyboard.UserInteraction;
import org.apache.sshd.client.channel.ChannelShell;
import org.apache.sshd.client.channel.ClientChannel;
import org.apache.sshd.client.channel.ClientChannelEvent;
import org.apache.sshd.client.config.hosts.HostConfigEntryResolver;
import org.apache.sshd.client.session.ClientSession;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.keyprovider.KeyIdentityProvider;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.common.session.Session;
import org.apache.sshd.common.session.SessionListener;
import org.apache.sshd.core.CoreModuleProperties;
import org.jspecify.annotations.Nullable;

/** One SSH connection to a server on loopback, and all that it has been shown. */
final class Student implements AutoCloseable {
  static final Duration PATIENCE = Duration.ofSeconds(30);

  final ClientSession session;
  private final ByteArrayOutputStream shown = new ByteArrayOutputStream();
  private ClientChannel channel;

  Student(SshClient client, int port, String name) throws IOException {
    session = client.connect(name, "127.0.0.1", port).verify(PATIENCE).getSession();
    session.addSessionListener(
        new SessionListener() {
          @Override
          public void sessionDisconnect(
              Session ended, int reason, String message, String language, boolean ours) {
            show(message);
          }
        });
  }

  /** Returns a client that reads nothing from the home folder of whoever runs it. */
  static SshClient client() {
    SshClient client = SshClient.setUpDefaultClient();
    client.setHostConfigEntryResolver(HostConfigEntryResolver.EMPTY);
    client.setKeyIdentityProvider(KeyIdentityProvider.EMPTY_KEYS_PROVIDER);
    CoreModuleProperties.TCP_NODELAY.set(client, true);
    client.start();
    return client;
  }

  static KeyPair newKey() throws GeneralSecurityException {
    return KeyUtils.generateKeyPair(KeyPairProvider.SSH_ED25519, 256);
  }

  /** Offers the key, then answers the first prompts; returns whether the server let us in. */
  boolean logIn(@Nullable KeyPair key, String... answers) {
    AtomicInteger askings = new AtomicInteger();
    session.setUserInteraction(
        new UserInteraction() {
          @Override
          public String[] interactive(
              ClientSession asker,
              String name,
              String instruction,
              String language,
              String[] prompts,
              boolean[] echo) {
            show(instruction + " " + String.join("", prompts));
            // Enter answers the prompts that are left.
            return askings.getAndIncrement() == 0 && answers.length > 0
                ? Stream.concat(Stream.of(answers), Stream.generate(() -> ""))
                    .limit(prompts.length)
                    .toArray(String[]::new)
                : null;
          }

          @Override
          public String getUpdatedPassword(ClientSession asker, String prompt, String language) {
            return null;
          }
        });
    if (key != null) {
      session.addPublicKeyIdentity(key);
    }
    try {
      return session.auth().verify(PATIENCE).isSuccess();
    } catch (IOException refused) {
      return false;
    }
  }

  ChannelShell shell() throws IOException {
    ChannelShell shell = session.createShellChannel();
    shell.setPtyType("xterm-256color");
    shell.setPtyColumns(80);
    shell.setPtyLines(24);
    return shell;
  }

  Student play() throws IOException {
    return open(shell());
  }

  Student open(ClientChannel opening) throws IOException {
    return open(opening, shown);
  }

  Student open(ClientChannel opening, OutputStream screen) throws IOException {
    channel = opening;
    channel.setOut(screen);
    channel.setErr(screen);
    channel.open().verify(PATIENCE);
    return this;
  }

  /** Gives a command with some input, and returns its output and then its exit status. */
  String command(String line, String input) throws IOException {
    ByteArrayOutputStream reply = new ByteArrayOutputStream();
    try (ClientChannel exec = session.createExecChannel(line)) {
      exec.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
      exec.setOut(reply);
      exec.setErr(reply);
      exec.open().verify(PATIENCE);
      exec.waitFor(List.of(ClientChannelEvent.CLOSED), PATIENCE);
      return reply.toString(UTF_8) + "exit " + exec.getExitStatus();
    }
  }

  Student type(String keys) throws IOException {
    channel.getInvertedIn().write(keys.getBytes(UTF_8));
    channel.getInvertedIn().flush();
    return this;
  }

  private void show(String text) {
    shown.writeBytes((text + "\n").getBytes(UTF_8));
  }

  String shown() {
    return shown.toString(UTF_8);
  }

  Student await(String text) throws InterruptedException {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!shown().contains(text)) {
      if (System.nanoTime() > deadline) {
        throw new AssertionError("never shown: " + text + "\nbut: " + shown().replace('\033', '^'));
      }
      Thread.sleep(5);
    }
    return this;
  }

  /** Frames hold only what has changed, so this asks for whole ones until one has the text. */
  Student awaitOnScreen(String text) throws IOException, InterruptedException {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!shown().contains(text) && System.nanoTime() < deadline) {
      type("\f");
      Thread.sleep(100);
    }
    return await(text);
  }

  int exitStatus() {
    channel.waitFor(List.of(ClientChannelEvent.CLOSED), PATIENCE);
    return channel.getExitStatus();
  }

  @Override
  public void close() {
    session.close(true);
  }
}

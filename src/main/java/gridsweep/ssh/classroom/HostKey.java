package gridsweep.ssh.classroom;

import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.sshd.common.NamedResource;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.writer.openssh.OpenSSHKeyPairResourceWriter;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.common.util.security.SecurityUtils;

/** The server's Ed25519 key. SSHD's own provider would replace a damaged one without a word. */
public final class HostKey {
  static final String FILE = "host_key";
  private static final String FINGERPRINT = "host-key-fingerprint";

  private HostKey() {}

  public static KeyPair of(Classroom classroom, Consumer<String> log) throws IOException {
    Path file = classroom.folder().resolve(FILE);
    if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      create(file);
    }
    PrivateFiles.requirePrivate(file);
    KeyPair key = read(file);
    String fingerprint = KeyUtils.getFingerPrint(key.getPublic());
    Optional<String> before = classroom.store().setting(FINGERPRINT);
    if (!before.equals(Optional.of(fingerprint))) {
      before.ifPresent(
          old ->
              log.accept(
                  "warning: "
                      + file
                      + " is a new host key, and returning players' ssh will refuse it. It was "
                      + old));
      classroom.store().set(FINGERPRINT, fingerprint);
    }
    return key;
  }

  private static void create(Path file) throws IOException {
    Path temporary = file.resolveSibling("host_key.new");
    Files.deleteIfExists(temporary);
    Files.createFile(temporary, PrivateFiles.with(temporary, "rw-------"));
    try (OutputStream out = Files.newOutputStream(temporary, WRITE, SYNC)) {
      KeyPair key = KeyUtils.generateKeyPair(KeyPairProvider.SSH_ED25519, 256);
      OpenSSHKeyPairResourceWriter.INSTANCE.writePrivateKey(key, "gridsweep", null, out);
    } catch (GeneralSecurityException e) {
      throw new IOException("cannot make a host key: " + e.getMessage(), e);
    }
    Files.move(temporary, file);
  }

  private static KeyPair read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return SecurityUtils.loadKeyPairIdentities(null, NamedResource.ofName("host key"), in, null)
          .iterator()
          .next();
    } catch (IOException | GeneralSecurityException | RuntimeException e) {
      throw new IOException(
          file
              + " cannot be read as a host key, and was left as it is; restore it from a backup,"
              + " or move it away to get a new one",
          e);
    }
  }
}

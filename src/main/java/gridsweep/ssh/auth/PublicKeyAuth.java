package gridsweep.ssh.auth;

import gridsweep.ssh.connection.ServerLog;
import java.io.IOException;
import java.security.PublicKey;
import java.util.Optional;
import org.apache.sshd.common.AttributeRepository.AttributeKey;
import org.apache.sshd.common.config.keys.OpenSshCertificate;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.server.auth.pubkey.PublickeyAuthenticator;
import org.apache.sshd.server.auth.pubkey.UserAuthPublicKey;
import org.apache.sshd.server.auth.pubkey.UserAuthPublicKeyFactory;
import org.apache.sshd.server.session.ServerSession;
import org.jspecify.annotations.Nullable;

/**
 * Public-key login. SSHD asks about a key before it checks the signature, so nothing is decided
 * then. A key that is not enough by itself is noted and refused, so that the client goes on to the
 * prompts.
 */
public final class PublicKeyAuth extends UserAuthPublicKeyFactory
    implements PublickeyAuthenticator {
  /** The first key that a newcomer has signed with, or a returning player's shared key. */
  static final AttributeKey<PublicKey> SIGNED_KEY = new AttributeKey<>();

  private static final AttributeKey<PublicKey> OFFERED = new AttributeKey<>();

  private final Authenticator authenticator;
  private final ServerLog errors;

  public PublicKeyAuth(Authenticator authenticator, ServerLog errors) {
    this.authenticator = authenticator;
    this.errors = errors;
  }

  @Override
  public boolean authenticate(String name, PublicKey key, ServerSession session) {
    if (key instanceof OpenSshCertificate) {
      return false;
    }
    session.setAttribute(OFFERED, key);
    try {
      return authenticator.isKnown(name, key)
          || (session.getAttribute(SIGNED_KEY) == null && authenticator.isUnclaimed(name));
    } catch (IOException e) {
      errors.error("checking a key", e);
      return false;
    }
  }

  @Override
  public UserAuthPublicKey createUserAuth(ServerSession unused) {
    return new UserAuthPublicKey() {
      @Override
      public @Nullable Boolean doAuth(Buffer buffer, boolean first) throws Exception {
        Boolean signed = super.doAuth(buffer, first);
        if (!Boolean.TRUE.equals(signed)) {
          return signed;
        }
        return logIn(getUsername(), getServerSession());
      }
    };
  }

  private boolean logIn(String name, ServerSession session) throws IOException {
    PublicKey key = session.getAttribute(OFFERED);
    Optional<Login> login = authenticator.logIn(name, key);
    login.ifPresentOrElse(
        found -> session.setAttribute(Login.OF_SESSION, found),
        () -> session.setAttribute(SIGNED_KEY, key));
    return login.isPresent();
  }
}

package gridsweep.ssh;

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
 * then. A newcomer's key, once checked, is noted and refused, and their client goes on to the
 * prompts.
 */
final class KeyLogin extends UserAuthPublicKeyFactory implements PublickeyAuthenticator {
  /** The first key that a newcomer has signed with, or a returning player's shared key. */
  static final AttributeKey<PublicKey> HELD = new AttributeKey<>();

  private static final AttributeKey<PublicKey> OFFERED = new AttributeKey<>();

  private final Door door;
  private final Log faults;

  KeyLogin(Door door, Log faults) {
    this.door = door;
    this.faults = faults;
  }

  @Override
  public boolean authenticate(String name, PublicKey key, ServerSession session) {
    if (key instanceof OpenSshCertificate) {
      return false;
    }
    session.setAttribute(OFFERED, key);
    try {
      return door.knows(name, key)
          || (session.getAttribute(HELD) == null && door.awaitsProof(name));
    } catch (IOException e) {
      faults.error("checking a key", e);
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
        return admit(getUsername(), getServerSession());
      }
    };
  }

  private boolean admit(String name, ServerSession session) throws IOException {
    PublicKey key = session.getAttribute(OFFERED);
    Optional<Admission> admission = door.admit(name, key);
    admission.ifPresentOrElse(
        admitted -> session.setAttribute(Admission.OF_SESSION, admitted),
        () -> session.setAttribute(HELD, key));
    return admission.isPresent();
  }
}

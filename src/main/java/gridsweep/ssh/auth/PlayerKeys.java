package gridsweep.ssh.auth;

import gridsweep.progress.Credential;
import gridsweep.progress.Player;
import gridsweep.progress.Store;
import java.io.IOException;
import java.security.PublicKey;
import java.util.List;
import java.util.function.Consumer;
import org.apache.sshd.common.config.keys.PublicKeyEntry;

/**
 * The SSH keys that players joined with. A key that two names have used is shared, as on a lab
 * computer, and never again logs anyone in by itself.
 */
public record PlayerKeys(Store store, Consumer<String> log) {
  private static final String SHARED = "shared-key ";

  public static Credential credential(PublicKey key) {
    return new Credential(Credential.CredentialKind.KEY, PublicKeyEntry.toString(key));
  }

  /** Tells whether a new name may have this key. */
  boolean isFree(Credential key) throws IOException {
    return store.owners(key).isEmpty() && !isShared(key);
  }

  boolean isShared(Credential key) throws IOException {
    return store.setting(SHARED + key.text()).isPresent();
  }

  void markShared(Credential key) throws IOException {
    store.set(SHARED + key.text(), "");
    List<String> names = store.owners(key).stream().map(Player::name).toList();
    if (!names.isEmpty()) {
      log.accept(
          "warning: several players share the SSH key of "
              + String.join(", ", names)
              + ". Whoever next uses it with such a name must choose a password for that name;"
              + " serve --reset NAME lets only the right student do so");
    }
  }

  /** Marks the keys that version 1 gave to several names. */
  public void markDuplicates() throws IOException {
    for (Credential key : store.keysWithSeveralOwners()) {
      markShared(key);
    }
  }
}

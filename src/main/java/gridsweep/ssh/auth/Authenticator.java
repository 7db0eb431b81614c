package gridsweep.ssh.auth;

import gridsweep.progress.Credential;
import gridsweep.progress.Player;
import gridsweep.progress.Store;
import java.io.IOException;
import java.security.PublicKey;
import java.util.Optional;

/** Decides whom an SSH key logs in, and whether a login is still valid. */
public record Authenticator(Store store, AuthorizedKeys authorizedKeys, PlayerKeys playerKeys) {
  /** Tells whether a key is on the instructor's list, or is the one that the name joined with. */
  boolean isKnown(String name, PublicKey key) throws IOException {
    return authorizedKeys.nameOf(key).isPresent() || accountWith(name, key).isPresent();
  }

  /** Tells whether whoever takes this name next will choose its password or key. */
  boolean isUnclaimed(String name) throws IOException {
    return account(name)
        .map(login -> login.credential().kind() == Credential.CredentialKind.RESET_CODE)
        .orElse(true);
  }

  /** Logs in someone who has signed with a key, if the key alone is enough. */
  Optional<Login> logIn(String name, PublicKey key) throws IOException {
    Optional<String> listedName = authorizedKeys.nameOf(key);
    if (listedName.isPresent()) {
      return account(store.findOrAdd(listedName.get()).name());
    }
    return playerKeys.isShared(PlayerKeys.credential(key))
        ? Optional.empty()
        : accountWith(name, key);
  }

  private Optional<Login> accountWith(String name, PublicKey key) throws IOException {
    return account(name).filter(login -> login.credential().equals(PlayerKeys.credential(key)));
  }

  Optional<Login> account(String name) throws IOException {
    Optional<Player> player = store.player(name);
    return player.isEmpty()
        ? Optional.empty()
        : store.credential(player.get()).map(stored -> new Login(player.get(), stored));
  }

  /** Returns false once the instructor has reset or removed the player. */
  public boolean isValid(Login login) throws IOException {
    return store.credential(login.player()).equals(Optional.of(login.credential()));
  }
}

package gridsweep.ssh.auth;

import gridsweep.progress.Credential;
import gridsweep.progress.Player;
import org.apache.sshd.common.AttributeRepository.AttributeKey;

/** The player whom a connection is logged in as. It is valid until their credential changes. */
public record Login(Player player, Credential credential) {
  public static final AttributeKey<Login> OF_SESSION = new AttributeKey<>();
}

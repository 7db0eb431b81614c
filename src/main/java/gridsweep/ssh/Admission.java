package gridsweep.ssh;

import gridsweep.progress.Player;
import gridsweep.progress.Proof;
import org.apache.sshd.common.AttributeRepository.AttributeKey;

/** Who a connection has proved to be. It holds for as long as the stored proof stays the same. */
record Admission(Player player, Proof proof) {
  static final AttributeKey<Admission> OF_SESSION = new AttributeKey<>();
}

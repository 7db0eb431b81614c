package gridsweep.ssh.verbs;

import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.IOUtils;
import org.apache.sshd.common.SshConstants;
import org.apache.sshd.common.session.Session;

/** The file that a client sends to a command. */
record Upload(InputStream in, Session session, BooleanSupplier connected) {
  private static final long MOST_BYTES = 4L << 20;
  private static final long LONGEST_SECONDS = 60;

  /** Copies the whole file, and returns its size. */
  long copyTo(OutputStream spool, String name) throws IOException {
    AtomicBoolean arrived = new AtomicBoolean();
    CompletableFuture.delayedExecutor(LONGEST_SECONDS, TimeUnit.SECONDS)
        .execute(() -> cutOffUnless(arrived.get()));
    try {
      long size = IOUtils.copyLarge(in, spool, 0, MOST_BYTES + 1);
      Limits.check(name, size, MOST_BYTES, "bytes");
      // A lost connection ends the input too, and half a file must not cost a try.
      if (!connected.getAsBoolean() || !session.isOpen()) {
        throw new BadInputException(name + ": the connection was lost");
      }
      if (size == 0) {
        throw new BadInputException(name + ": nothing was sent; end the command with < FILE");
      }
      return size;
    } finally {
      arrived.set(true);
    }
  }

  private void cutOffUnless(boolean inTime) {
    try {
      if (!inTime) {
        session.disconnect(
            SshConstants.SSH2_DISCONNECT_BY_APPLICATION,
            "No whole file came within a minute. End the command with < FILE.");
      }
    } catch (IOException gone) {
      session.close(true);
    }
  }
}

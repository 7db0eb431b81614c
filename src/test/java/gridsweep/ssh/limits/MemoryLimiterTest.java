package gridsweep.ssh.limits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MemoryLimiterTest {
  private static final int MB = 1 << 20;

  private final List<String> ended = new ArrayList<>();
  private final MemoryLimiter memory = new MemoryLimiter(8 * MB, 12 * MB);

  @Test
  void aWindowPastItsLimitIsStoppedAndThenClosed() {
    MemoryLimiter.Share share = memory.share(ended::add);
    assertThat(share.check(7 * MB)).isEmpty();
    assertThat(share.check(9 * MB)).get().asString().contains("more than the 8 MB");
    assertThat(share.check(0)).isEmpty();
    long stubborn = 9 * MB;
    assertThat(share.check(stubborn)).isPresent();
    assertThat(ended).isEmpty();
    share.check(stubborn);
    assertThat(ended).singleElement().asString().startsWith("Closed");
  }

  @Test
  void whenAllTogetherHoldTooMuchTheLargestGoes() {
    memory.share(why -> ended.add("large")).check(7 * MB);
    try (MemoryLimiter.Share gone = memory.share(why -> ended.add("gone"))) {
      gone.check(4 * MB);
    }
    memory.share(why -> ended.add("small")).check(3 * MB);
    assertThat(ended).isEmpty();
    memory.share(why -> ended.add("last")).check(3 * MB);
    assertThat(ended).containsExactly("large");
  }
}

package gridsweep.ssh.limits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MemoryLimiterTest {
  private static final int MB = 1 << 20;

  private final List<String> ended = new ArrayList<>();
  private final MemoryLimiter memory = new MemoryLimiter("lessons", 8 * MB, 12 * MB);

  @Test
  void whatIsReachedTwiceCountsOnceAndWhatIsCommonNotAtAll() {
    double[] common = new double[MB];
    int[] own = new int[MB];
    Object run =
        List.of(own, Map.of("again", own), Optional.of(new long[][] {new long[MB]}), common);
    assertThat(Footprint.of(common).bytesAddedBy(run)).isBetween(12L * MB, 12L * MB + 1000);
  }

  @Test
  void aWindowPastItsLimitIsStoppedAndThenClosed() {
    MemoryLimiter.Share share = memory.share(ended::add);
    assertThat(share.check(new byte[7 * MB])).isEmpty();
    assertThat(share.check(new byte[9 * MB])).get().asString().contains("more than the 8 MB");
    assertThat(share.check("relieved")).isEmpty();
    byte[] stubborn = new byte[9 * MB];
    assertThat(share.check(stubborn)).isPresent();
    assertThat(ended).isEmpty();
    share.check(stubborn);
    assertThat(ended).singleElement().asString().startsWith("Closed");
  }

  @Test
  void whenAllTogetherHoldTooMuchTheLargestGoes() {
    memory.share(why -> ended.add("large")).check(new byte[7 * MB]);
    try (MemoryLimiter.Share gone = memory.share(why -> ended.add("gone"))) {
      gone.check(new byte[4 * MB]);
    }
    memory.share(why -> ended.add("small")).check(new byte[3 * MB]);
    assertThat(ended).isEmpty();
    memory.share(why -> ended.add("last")).check(new byte[3 * MB]);
    assertThat(ended).containsExactly("large");
  }
}

package gridsweep.command;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
  @ParameterizedTest
  @CsvSource({
    "0.5420259, 7, 0.542",
    "0.5420259, 4, .542",
    "-1.75, 7, -1.75",
    "-13.9999999, 5, -14.0",
    "-65104.8, 5, -65k",
    "3.2e-12, 5, 3e-12",
    "3.2e-12, 3, ~0",
    "-Infinity, 5, -inf"
  })
  void fitsAValueToItsRoom(double value, int width, String expected) {
    assertThat(Numbers.fit(value, width)).isEqualTo(expected);
  }

  @Test
  void writesSentencesWithoutNoise() {
    assertThat(Numbers.brief(-14.0000001)).isEqualTo("-14");
    assertThat(Numbers.brief(9.7e-7)).isEqualTo("9.7e-7");
    assertThat(Numbers.exact(0.99999)).isEqualTo("0.99999");
    assertThat(Numbers.fixed(-0.0001, 2)).isEqualTo("0.00");
    assertThat(Numbers.count(-1234567, "sweep")).isEqualTo("-1,234,567 sweeps");
  }

  @Property(seed = "1")
  void neverOverflowsItsRoom(@ForAll double value, @ForAll @IntRange(max = 12) int width) {
    assertThat(Numbers.fit(value, width).length()).isLessThanOrEqualTo(width);
  }
}

package gridsweep.table.printed;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.table.Numerals;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

class WrittenNumberTest {
  @Property(tries = 2000, seed = "1")
  void countsTheDigitsThatABigDecimalKeeps(
      @ForAll @Chars({'0', '1', '7', '.', ',', '-', '+', 'e', '%'}) @StringLength(max = 6)
          String word) {
    assertThat(WrittenNumber.parse(word))
        .isEqualTo(
            Numerals.withDigits(word)
                .map(
                    n ->
                        new WrittenNumber(
                            n.doubleValue() + 0.0,
                            n.scale(),
                            n.signum() == 0 ? 0 : n.precision())));
  }
}

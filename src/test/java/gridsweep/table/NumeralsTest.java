package gridsweep.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsweep.io.BadInputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumeralsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"9/10|0.9", "0,9|0.9", "90%|0.9", "−1e-2|-0.01", ".5|0.5", "0,125|0.125"})
  void readsTypedNumbers(String word, double number) {
    assertThat(Numerals.typed(word)).isEqualTo(number);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1,500", "1/0", "NaN", "1f", "0x1p3", "", "1e999"})
  void refusesOtherWords(String word) {
    assertThatThrownBy(() -> Numerals.typed(word)).isInstanceOf(BadInputException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"10000", "10,000", "10_000", "1e4", "10000.0"})
  void readsWholeNumbers(String word) {
    assertThat(Numerals.whole(word)).isEqualTo(10_000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"10.000", "1,0", "2.5", "1e19", "ten"})
  void refusesWhatIsNotClearlyWhole(String word) {
    assertThatThrownBy(() -> Numerals.whole(word)).hasMessageContaining("not a whole number");
  }
}

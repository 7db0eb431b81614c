package gridsweep.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaTest {
  private static String shown(String formula) {
    return Values.shown(
        Formula.parse(formula).value(new Scope(MathFunctions.functions()).with("n", 3)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      1 + 2 * 3 - 4 / 2                          | 5
      10 - 3 - 2                                 | 5
      -2 ^ 2                                     | -4
      2 ^ 3 ^ 2                                  | 512
      2 ^ -1                                     | 0.5
      −1 + 0.9 × 5                               | 3.5
      21 ^ n                                     | 9,261
      0.1 + 0.2 == 0.3                           | 1
      0.1 + 0.2 > 0.3                            | 0
      not n in [1, 2] and n < 4                  | 1
      n > 5 and unknown                          | 0
      if(n == 3, 'yes', unknown)                 | yes
      '0,' + n                                   | 0,3
      [x * x for x in range(1, 4) if x != 2]     | 1, 9, 16
      count([[x + y for y in [1, 2]] for x in range(1, n)]) | 6
      mean([1, 2, 6]) + max([1, 2]) + item([7, 8], 2) | 13
      percent(14 / 17)                           | 82.4%
      round(2.345, 1) + ceil(0.7 * 10)           | 9.3
      """)
  void worksOutWhatItSays(String formula, String value) {
    assertThat(shown(formula)).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      1 +                | but found the end
      (1                 | but found the end
      1 2                | expected the end
      cont([1])          | did you mean count?
      round(1)           | round(x, decimals)
      'up' * 2           | a number is needed
      first(range(2, 1)) | is empty
      range(1, 1e9)      | at most 10,000
      count([[x for x in range(1, 9999)] for y in range(1, 9999)]) | too much work
      """)
  void saysWhatIsWrong(String formula, String message) {
    assertThatThrownBy(() -> shown(formula))
        .isInstanceOf(FormulaException.class)
        .hasMessageContaining(message);
  }

  @Test
  void refusesEndlessNesting() {
    assertThatThrownBy(() -> shown("(".repeat(400) + "1" + ")".repeat(400)))
        .hasMessageContaining("nested");
  }

  @Test
  void aTemplateRoundsForASentenceButNotForACommand() {
    Template template = new Template("x {1 / 3} {[1000, 2]}");
    Scope scope = new Scope(MathFunctions.functions());
    assertThat(template.fill(scope, Values::shown)).isEqualTo("x 0.3333 1,000, 2");
    assertThat(template.fill(scope, Values::exact)).isEqualTo("x 0.333333333333 1000 2");
  }
}

package gridsweep.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandTableTest {
  private static final List<String> ORDERS = List.of("in-place", "random", "reverse");

  private final CommandTable table =
      new CommandTable(
          List.of(
              Command.of("stop", "", arguments -> "stopped").when(() -> false).key("x", "stop"),
              Command.of("gamma G", "", arguments -> "" + arguments.number(0, 1)).key("x", "1", ""),
              Command.of("sweep N", "", arguments -> "" + arguments.whole(1, 99_999)),
              Command.of("name WORD", "", Arguments::word),
              Command.of("order NAME", "", arguments -> arguments.choice(ORDERS, name -> name))
                  .completing(() -> ORDERS)));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          gamma 0,9      | 0.9
          :GAMMA 1/4     | 0.25
          sweep 10,000   | 10000
          order In       | in-place
          """)
  void readsLinesAsPeopleTypeThem(String line, String reply) {
    assertThat(table.execute(line)).isEqualTo(reply);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          gama 1         | Did you mean gamma?
          gamma          | Use: gamma G
          gamma 2        | from 0 to 1
          gamma 0/0      | not a number
          gamma NaN      | not a number
          gamma 1 1      | Too many words
          sweep 1.5      | not a whole number
          order r        | choose random, reverse
          order rondom   | Did you mean random?
          stop           | does not apply here
          """)
  void refusesWithTheCause(String line, String cause) {
    assertThatThrownBy(() -> table.execute(line))
        .isInstanceOf(CommandException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void givesAKeyToTheFirstRowThatWorks() {
    assertThat(table.lineFor("x")).contains("gamma 1");
  }

  @Test
  void completesNamesAndArguments() {
    assertThat(table.complete("s")).containsExactly("sweep");
    assertThat(table.complete("order r")).containsExactly("random", "reverse");
  }

  @Property(seed = "1")
  void aQuotedWordReadsBack(
      @ForAll @Chars({'a', ' ', '"', ',', 'é'}) @StringLength(min = 1, max = 6) String word) {
    assertThat(table.execute("name " + Arguments.quote(word))).isEqualTo(word);
  }
}

package gridsweep.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.view.theme.Look;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LookDetectorTest {
  @ParameterizedTest
  @CsvSource({
    "TERM=xterm-256color COLORTERM=truecolor LANG=en_GB.UTF-8, TRUE, true, true",
    "TERM=xterm-kitty, TRUE, true, true",
    "TERM=tmux-256color LANG=C.utf8, INDEXED, true, true",
    "TERM=xterm LANG=en_US.UTF-8 LC_ALL=C, SIXTEEN, false, true",
    "TERM=linux LANG=en_US.UTF-8, SIXTEEN, false, true",
    "TERM=vt100, NONE, false, true",
    "TERM=xterm-256color NO_COLOR=1, NONE, true, true",
    "TERM=xterm-256color NO_COLOR= COLORFGBG=0;default;15, INDEXED, true, false",
    "TERM=xterm COLORFGBG=15;0 GRIDSWEEP_COLOURS=256 GRIDSWEEP_ASCII=1, INDEXED, false, true",
    "LANG=C NO_COLOR=1 GRIDSWEEP_COLOURS=true GRIDSWEEP_ASCII=0 GRIDSWEEP_THEME=Light, TRUE, true, false"
  })
  void followsTheEnvironment(
      String variables, Look.Colours colours, boolean unicode, boolean dark) {
    Map<String, String> environment =
        Arrays.stream(variables.split(" "))
            .map(variable -> variable.split("=", 2))
            .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    assertThat(LookDetector.from(environment)).isEqualTo(new Look(colours, unicode, dark));
  }
}

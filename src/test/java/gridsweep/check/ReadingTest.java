package gridsweep.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsweep.check.grade.CheckResult;
import gridsweep.io.BadInputException;
import gridsweep.world.World;
import gridsweep.world.answer.Content;
import gridsweep.world.grid.Level;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingTest {
  /** Worth 0.9, 1 and 0 along the top, and 0.81 in the one open cell below. */
  private static final World WORLD =
      World.of("tiny", Level.parse("gamma = 0.9\nmap = '''\n..G\nS##'''", "tiny"));

  private static final Check CHECK = new Check(WORLD, null, null, List.of(), 1e-6);

  static Stream<String> rightValues() {
    return Stream.of(
        "[[0.9  1.   0.  ]\n [0.81 0.   0.  ]]",
        "Out[3]: array([0.9 , 1.  , 0.  , 0.81,  nan,  nan], dtype=float32)",
        "V[s] after 12 sweeps:\r\n[9.0e-01 1.0e+00\r\n 0.0e+00 8.1e-01]",
        "[np.float64(0.9), np.float64(1.0), np.float64(0.81)]",
        "[[0.9, 1, 0], [0.81, null, null]]",
        "V = {(0, 0): 0.9, (0, 1): 1.0, (0, 2): 0, (1, 0): 0.81, (1, 1): None}",
        "{\"0\": 0.9, \"1\": 1.0, \"3\": 0.81}",
        "{\"gamma\": 0.9, \"V\": [[0.9, 1, 0], [0.81, 0, 0]]}",
        "{\"states\": [{\"state\": \"0,0\", \"value\": 0.9}, {\"state\": \"0,1\", \"value\": 1}, {\"state\": \"1,0\", \"value\": 0.81}]}",
        "state,value\n\"0,0\",0.9\n\"0,1\",1\n\"1,0\",0.81\n",
        "state,value\n0,0,0.9\n0,1,1\n1,0,0.81\n",
        "state,value,action\n\"0,0\",0.9,right\n \"0,1\" ,1,\"right\"\n\n\"1,0\",0.81,up\nsay \"hi\", \"bye",
        "Homework 2;\n\nValue;State\n0,9;0,0\n1;0,1\n;\n0,81;1,0\n",
        "row\tcol\tv\n0\t0\t0.9\n0\t1\t1\n1\t0\t0.81",
        "0,0.9\n1,1.0\n3,0.81",
        "value\n0.9\n1\n0\n0.81",
        ",0,1,2\n0,0.9,1.0,0.0\n1,0.81,,\n",
        "0,9;1;0\n0,81;#;#",
        "```csv\n0.9,1,0,\n0.81,0,0,\n```",
        "My values\n0,9 1,0 0,0\n0,81 # #",
        "| 0.9 | 1 | G |\n|---|---|---|\n| 0.81 | # | # |",
        "V(0,0) = 0.9\nV(0,1) = 1\nV(1,0) = 0.81",
        "[[.81 .9 .73 .81] [.9 1 .9 .81] [0 0 0 0] [.81 .73 .73 .73]]",
        "# V\n9.0e-01\n1.0e+00\n0.0e+00\n8.1e-01",
        "0\n0.9\n1.0\n0.0\n0.81",
        "0    0.90\n1    1.00\n2    0.00\n3    0.81\ndtype: float64",
        ",LEFT,DOWN,RIGHT,UP\n0,.81,.73,.9,.81\n1,.81,.9,1,.9\n2,0,0,0,0\n3,.73,.73,.73,.81",
        "state,a0,a1,a2,a3\n0,.81,.73,.9,.81\n1,.81,.9,1,.9\n2,0,0,0,0\n3,.73,.73,.73,.81",
        "{0: array([0.81, 0.73, 0.9 , 0.81]), 1: array([0.81, 0.9, 1.  , 0.9]), 3: array([0.73, 0.73, 0.73, 0.81], dtype=float32)}",
        "{(0, 0): 0.8, (0, 1): 0.7, (0, 2): 0.9, (0, 3): 0.8, (1, 0): 0.8, (1, 1): 0.9, (1, 2): 1.0, (1, 3): 0.9, (3, 0): 0.7, (3, 1): 0.7, (3, 2): 0.7, (3, 3): 0.8}",
        "State 0: value = 0.9, action = right\nState 1: value = 1, action = right\nState 3: value = 0.81, action = up",
        "Sweep 1:\n[0. 1. 0. 0.]\nSweep 3:\n[0.9 1. 0. 0.81]\nPolicy: [2 2 0 3]",
        "Wert;Notiz;Zustand\n0,9;a;0\n1;b;1\n0,81;c;3",
        "0.9 1.0 0.0 0.8");
  }

  static Stream<String> rightPolicies() {
    return Stream.of(
        "→ → G\n↑ # #",
        "[['R' 'R' ' ']\n ['U' ' ' ' ']]",
        "[2 2 0 3 0 0]",
        "[1. 1. 0. 0. 0. 0.]",
        "{(0, 0): 'east', (0, 1): 'east', (1, 0): 'north'}",
        "State,Action,Probability\n\"0,0\",Right,1\n\"0,0\",left,0\n\"0,1\",right,1\n\"1,0\",up,1",
        "[[0 0 1 0] [0 0 1 0] [1 0 0 0] [0 0 0 1]]");
  }

  @ParameterizedTest
  @MethodSource
  void rightValues(String file) {
    CheckResult verdict = CHECK.of(file, "mine");
    assertThat(verdict.content()).isEqualTo(Content.VALUES);
    assertThat(verdict.right()).isTrue();
  }

  @ParameterizedTest
  @MethodSource
  void rightPolicies(String file) {
    CheckResult verdict = CHECK.of(file, "mine");
    assertThat(verdict.content()).isEqualTo(Content.POLICY);
    assertThat(verdict.right()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0.90 1.00 0 0.80      | 1 | 0
          0.9 1 0 0.8101        | 1 | 0
          0.9 1 1 0.81          | 1 | 0
          [0. 0. 0. 0.]         | 3 | 0
          0.9 nan 0 0.81        | 0 | 1
          """)
  void onlyTheDigitsGivenAreAllowedFor(String file, int wrong, int missing) {
    CheckResult verdict = CHECK.of(file, "mine");
    assertThat(verdict.right()).isFalse();
    assertThat(verdict.count(CheckResult.Status.WRONG)).isEqualTo(wrong);
    assertThat(verdict.count(CheckResult.Status.MISSING)).isEqualTo(missing);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "state;value;action\n0,0;0.9;left\n0,1;1;right\n1,0;0.81;up",
        "State 0: value = 0.9, action = left\nState 1: value = 1, action = right\nState 3: value = 0.81, action = up",
        "V:\n[0.9 1. 0. 0.81]\npolicy:\n['L' 'R' 'R' 'U']"
      })
  void aWrongActionBesideRightValuesIsFound(String file) {
    assertThat(CHECK.of(file, "mine").count(CheckResult.Status.WRONG)).isOne();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                 | no values
          0.9 1 0 0.81 0.5                   | 5 items, but the world has 4 states
          [[.5 .5] [.5 .5] [0 0] [.5 .5]]    | neither one value nor one for each action
          [0.9 1. ... 0. 0.]                 | tolist
          0.9\\n1\\n0\\n0.8.1                | line 4: state 1,0: "0.8.1" is not a number
          state;value\\n0,0;1\\n7,7;2        | line 3: unknown state "7,7"
          state;value\\n0,0;1\\n0,0;2        | twice
          state;action\\n0,0;rihgt           | did you mean "right"
          {"0,0": 0.9,\\n"0,1" 1}            | line 2
          """)
  void aBadFileGetsItsCauseAndPlace(String file, String message) {
    assertThatThrownBy(() -> CHECK.of(file.replace("\\n", "\n"), "mine"))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("mine")
        .hasMessageContaining(message);
  }

  @Test
  void noDamageToAFileBreaksTheReader() {
    List<String> files = Stream.concat(rightValues(), rightPolicies()).toList();
    List<String> pieces =
        List.of(
            "[ ] { } ( ) , ; : \" ' | . - e e999 \n \t 0 9 inf nan # = \u001b é state action"
                .split(" "));
    Random random = new Random(7);
    int refused = 0;
    int rounds = Integer.getInteger("fuzz", 1500);
    for (int round = 0; round < rounds; round++) {
      StringBuilder file = new StringBuilder(files.get(random.nextInt(files.size())));
      for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
        int at = random.nextInt(file.length() + 1);
        file.replace(
            at,
            at + random.nextInt(4),
            random.nextInt(4) == 0 ? "" : pieces.get(random.nextInt(pieces.size())));
      }
      try {
        // Wrong values would set off the search for a mistake, which is not under test here.
        new Check(WORLD, null, null, List.of(), Double.MAX_VALUE).of(file.toString(), "mine");
      } catch (BadInputException e) {
        assertThat(e.getMessage()).startsWith("mine").doesNotContain("\u001b");
        refused++;
      } catch (RuntimeException e) {
        throw new AssertionError(file.toString(), e);
      }
    }
    assertThat(refused).isBetween(rounds / 10, rounds * 9 / 10);
  }
}

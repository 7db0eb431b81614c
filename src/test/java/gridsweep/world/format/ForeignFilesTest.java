package gridsweep.world.format;

import static gridsweep.world.Samples.open;
import static gridsweep.world.Samples.outcomes;
import static gridsweep.world.Samples.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files as courses and toolboxes write them. In the samples, ~ ends a line. */
class ForeignFilesTest {
  private static double[] values(String name, String text) {
    World world = open(name, text.replace('~', '\n')).with("gamma", 0.5);
    return DynamicProgramming.solve(world.model()).values();
  }

  /** In 0, stay for 1 a step or go on for 0; in 1, stay for 3 a step or go back for 0. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a.csv | idstatefrom,idaction,idstateto,probability,reward~0,0,0,1,1~0,1,1,1,0~1,0,1,1,3
          a.txt | index;Source;a;s′;Prob;r~0;0;0;0;1;1~1;0;1;1;1;0~2;1;0;1;1;3
          a.json | {"P": [[[1, 0], [0, 1]], [[0, 1], [1, 0]]], "R": [[1, 0], [3, 0]]}
          a.json | {"R": [[[1, 0], [0, 3]], [[0, 0], [0, 0]]], "P": [[[1, 0], [0, 1]], [[0, 1], null]]}
          a.json | {"name": "sas", "T": [[[1, 0], [0, 1], [0, 1]], [[0, 1], null, null]], "rewards": [[1, 0, 0], [3, 0, 0]]}
          a.json | {"P": [[[1, 0, 0], [0, 1, 1]], [[0, 1, 1], [1, 0, 0]]], "R": [[1, 0, 0], [3, 0, 0]]}
          a.txt | (array([[[1., 0.],~ [0., 1.]],~~ [[0., 1.],~ [1., 0.]]]), array([[1., 0.],~ [3., 0.]]))
          a.txt | P:~[[[1. 0.]~ [0. 1.]]~~ [[0. 1.]~ [1. 0.]]]~R:~[[1 0]~ [3 0]]
          a.py | import numpy as np~P = np.array([[[1, 0], [0, 1]], [[0, 1], [1, 0]]])  # a, s, s'~R = [[1, 0], [3, 0]]
          a.json | {0: {0: [(1.0, 0, 1, False)], 1: [(1.0, 1, 0, False)]}, 1: {0: [(1.0, 1, 3, False)]}}
          a.csv | {0: {0: [(1.0, 0, 1, False)], 1: [(1.0, np.int64(1), 0, np.False_)]},~ 1: {0: [(1.0, 1, 3, False)]}}
          a.py | P = {(0, 0): {'go': [(1, (0, 1), 0, False)]}, (0, 1): {'stay': [(1, (0, 1), 3, False)]}}
          a.json | {"nS": 2, "P": {"0": {"0": [[1, 1, 0, false]]}, "1": {"0": [[1, 1, 3, false]]}}}
          a.json | {"P": [[0, 1], [0, 1]],~// by state~"R": [0, 3]}
          a.txt | {'P': array([[0, 1], [0, 1]]), 'R': array([0, 3])}
          a.csv | from,to,p,reward~0,1,1,0~1,1,1,3
          a.json | {"P": [[0, 1], [0, 1]], "R": [0, 3]}
          a.txt | [states]~0 = [[1, 1, 0]]~1 = [[1, 1, 3]]
          """)
  void theSameModelInAnotherFormHasTheSameValues(String name, String text) {
    assertThat(values(name, text)).containsExactly(new double[] {3, 6}, within(1e-6));
  }

  @Test
  void arraysMayComeWithNamesAndADiscount() {
    World world =
        open(
            "a.json",
            """
            {"states": ["young", "old"], "actions": ["wait"], "discount": 0.8,
             "P": [[[0.5, 0.5], [0, 0]]], "R": [1, 10]}
            """);
    assertThat(world.model().gamma()).isEqualTo(0.8);
    assertThat(outcomes(world, "young", "wait")).containsExactly("old 0.500 1", "young 0.500 1");
    assertThat(outcomes(world, "old", "wait")).containsExactly("end 1.000 10");
  }

  @Test
  void theFencesOfACodeBlockAreIgnored() {
    assertThat(values("a.json", "```json~{\"P\": [[1]], \"R\": [3]}~```~")).containsExactly(6);
    assertThat(values("a.toml", "```toml~[states]~a = [[1, 'a', 3]]~```")).containsExactly(6);
  }

  @Test
  void statesNamedPAndRAreNoArrays() {
    assertThat(values("a.json", "{\"P\": {\"c\": [[1, \"R\", 1, false]]}, \"R\": {}}"))
        .containsExactly(1, 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a.txt | numStates 2~transition 0 0 1 1 0.7 | a line for each transition | state,action,next
          a.csv | 0,0,0,0.7~0,0,1,0.3 | no header | state,action,next
          a.txt | [[-0.1, -0.1, 5],~ [-0.1, None, -5]] | a grid of numbers | [tiles]
          a.txt | _ _ 1~S # -1 | a grid of numbers | [tiles]
          a.csv | ,A,B~A,0.5,0.5~B,0,1 | a matrix of probabilities | {"P":
          a.mdp | discount: 0.9~values: reward~T: go : a : b 1.0 | Cassandra | state,action,next
          a.json | [{"state": 0, "action": 0}] | a list of records | state,action,next
          a.py | P = {'s': {'a': {'s': 1.0}}} | nested dictionaries | [states.high]
          a.py | P = [[[1]]]~R = np.zeros((1, 1)) | a program | json.dump
          a.py | P = [[[1]]]~R = [[1]]~R[0][0] = 2 | line 3: this computes | {"P":
          a.py | P = [[[1]]]~R = np.array([[1]]) * 2 | line 2: this computes | {"P":
          a.npy | x | not a text file | {"P":
          a.txt | %%%~%P% | unknown character "%" | [tiles]
          a.toml | [state.a]~go = [[1, "a", 1]] | unknown key "state" | [states.high]
          a.json | {"P": [[[0.5, 0.5], [0, 1]]]} | there is no array R | {"P":
          a.json | {"P": [[[1, 0], [1]]], "R": [0, 0]} | line 1: a list in P | have 2
          a.json | {"P": [[[1]]], "R": [0, 0]} | P is 1×1×1, but R is 2 | R[s][a]
          a.json | {"T": [[[1, 0], [0, 1]], [[0, 1], [1, 0]]], "R": [0, 0]} | could be | name it P
          a.csv | state,move,next,p,r~A,x,A,1,1~A,y,A,1,0 | sum to 2 | name its column "action"
          """)
  void anythingElseIsToldWhatItLooksLikeAndWhatToWrite(
      String name, String text, String cause, String advice) {
    assertThat(refusal(name, text.replace('~', '\n'))).startsWith(name).contains(cause, advice);
  }

  @ParameterizedTest
  @CsvSource({"hire,hired", "right,fight"})
  void aTerminalThatIsAWordOfItsOwnIsNoMisspelling(String state, String terminal) {
    assertThat(values("a.csv", "s,a,to,p,r~" + state + ",go," + terminal + ",1,2"))
        .containsExactly(2, 0);
  }

  @Test
  void aModelFilePastItsLimitIsRefusedUnparsed() {
    assertThat(refusal("a.toml", "[states.a]\ngo = [" + "[0, 0, 0], ".repeat(100_000)))
        .contains("too many characters for a model file", "1,000,000");
  }
}

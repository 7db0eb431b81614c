package gridsweep.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ModelTest {
  @Test
  void rowsComeInAnyOrder() {
    Model model =
        Model.builder()
            .add("A", "go", "end", 0.5, 4)
            .add("B", "stay", "B", 1, 0)
            .add("A", "wait", "A", 1, -1)
            .add("A", "go", "B", 0.5, 0)
            .build();

    assertThat(List.of(model.state("A"), model.state("B"), model.state("end"), model.state("C")))
        .containsExactly(0, 1, 2, -1);
    assertThat(model.terminal(2)).isTrue();
    assertThat(model.action(0, "wait")).isEqualTo(1);
    assertThat(model.expectedReward(0, 0)).isEqualTo(2);
    assertThat(model.starts()).isEqualTo(2);
    assertThat(model.withStart(1).start(0)).isEqualTo(1);
  }

  @Test
  void stateLikeAnEarlierOneKeepsItsChancesAndRewards() {
    ModelBuilder builder = new ModelBuilder(3);
    builder.state().action("go").outcome(0, 0.25, 1).outcome(1, 0.75, 2);
    Model model = builder.stateLike(0, next -> next + 1).build(1, StateNames.numbers(3));

    assertThat(Bellman.explain(model, s -> s, null, 1).choices().get(0).terms())
        .containsExactly(new Backup.Term(1, 0.25, 1, 1), new Backup.Term(2, 0.75, 2, 2));
    assertThat(model.terminal(2)).isTrue();
  }

  @Test
  void actionLikeAnEarlierOneMovesAsItDoes() {
    ModelBuilder builder = new ModelBuilder(2);
    builder.state().action("go").outcome(1, 0.25, 1).outcome(0, 0.75, 2);
    Model model = builder.state().actionLike("too", 0, 0, 5).build(1, StateNames.numbers(2));

    assertThat(Bellman.explain(model, s -> s, null, 1).choices().get(0).terms())
        .containsExactly(new Backup.Term(1, 0.25, 5, 1), new Backup.Term(0, 0.75, 5, 0));
  }

  @Test
  void stateLikeRefusesToMergeNextStates() {
    ModelBuilder builder = new ModelBuilder(2);
    builder.state().action("go").outcome(0, 0.25, 1).outcome(1, 0.75, 2);

    assertThatThrownBy(() -> builder.stateLike(0, next -> 1))
        .isInstanceOf(InvalidModelException.class);
  }

  @Test
  void outcomesMergeOnlyWhenStateAndRewardAreEqual() {
    Model model =
        Model.builder()
            .add("A", "go", "B", 0.25, 1)
            .add("A", "go", "B", 0.5, -1)
            .add("A", "go", "B", 0.25, 1)
            .add("A", "go", "A", 0, 7)
            .build();

    assertThat(Bellman.explain(model, s -> 3, null, 0).choices().get(0).terms())
        .containsExactly(new Backup.Term(1, 0.5, 1, 3), new Backup.Term(1, 0.5, -1, 3));
  }

  @Test
  void nearlyWholeRowsAreRescaledAndOthersNamed() {
    NamedModelBuilder thirds = Model.builder();
    List.of("A", "B", "C").forEach(next -> thirds.add("A", "go", next, 0.333, 0));

    assertThat(thirds.build().probability(0, 0, 2)).isCloseTo(1.0 / 3, within(1e-15));
    assertThatThrownBy(thirds.add("B", "run", "A", 0.9, 0)::build)
        .isInstanceOf(InvalidModelException.class)
        .hasMessage("state B, action run: the probabilities sum to 0.9, not 1");
  }

  @Test
  void numbersOutOfRangeAreRefused() {
    assertThatThrownBy(Model.builder().end("A", "go", -1, 0).end("A", "go", 2, 0)::build)
        .hasMessageContaining("from 0 to 1, not -1");
    assertThatThrownBy(Model.builder().end("A", "go", 1, Double.NaN)::build)
        .hasMessageContaining("finite");
    assertThatThrownBy(Model.builder().gamma(1.5).end("A", "go", 1, 0)::build)
        .hasMessageContaining("gamma");
    assertThatThrownBy(Model.builder()::build).hasMessageContaining("at least one state");
  }

  @Test
  void policiesAreChecked() {
    Model model = Model.builder().end("A", "left", 1, 0).end("A", "right", 1, 0).build();

    assertThatThrownBy(() -> Policy.of(model, new double[] {0.5, 0.4}))
        .hasMessage("state A: the probabilities sum to 0.9, not 1");
    assertThatThrownBy(() -> Policy.deterministic(model, new int[] {2}))
        .hasMessage("state A has no action 2");
  }

  @Test
  void tiesForgiveRoundingButTellTinyValuesApart() {
    Model model = Model.builder().end("A", "a", 1, 0).end("A", "b", 1, 0).build();

    assertThat(Ties.best(model, (s, a) -> a == 0 ? 0.3 : 0.1 + 0.2, 0, 0)).containsExactly(0, 1);
    assertThat(Ties.best(model, (s, a) -> (a + 1) * 1e-30, 0, 0)).containsExactly(1);
    assertThat(Ties.best(model, (s, a) -> Double.NEGATIVE_INFINITY, 0, 0)).containsExactly(0, 1);
    assertThat(Ties.best(model, (s, a) -> Double.NaN, 0, 0)).isEmpty();
  }

  @Property(tries = 50, seed = "1")
  void sharingStorageChangesNoOutcome(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    ModelBuilder builder = new ModelBuilder(30);
    List<List<?>> written = new ArrayList<>();
    for (int s = 0; s < 30; s++) {
      builder.state();
      for (int a = random.nextInt(3); a > 0; a--) {
        builder.action("a" + a);
        int first = random.nextInt(Model.END, 3);
        for (int next = first; next < first + 2; next++) {
          double reward = random.nextInt(2);
          builder.outcome(next, 0.5, reward);
          written.add(List.of(s, "a" + a, next, reward));
        }
      }
    }
    Model model = builder.build(1, StateNames.numbers(30));

    List<List<?>> read = new ArrayList<>();
    for (int s = 0; s < 30; s++) {
      for (int a = 0; a < model.actions(s); a++) {
        for (int o = 0; o < model.outcomes(s, a); o++) {
          read.add(List.of(s, model.actionName(s, a), model.next(s, a, o), model.reward(s, a, o)));
        }
      }
    }
    assertThat(read).isEqualTo(written);
  }
}

package gridsweep.lab;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.feature.race.Race;
import gridsweep.lab.methods.Methods;
import gridsweep.lab.run.Method;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class InitialValuesTest {
  private static final List<String> UNABLE = List.of("first-visit", "every-visit", "fitted");

  static Stream<String> able() {
    return Methods.ALL.stream().map(Method::name).filter(name -> !UNABLE.contains(name));
  }

  static List<String> unable() {
    return UNABLE;
  }

  @ParameterizedTest
  @MethodSource("able")
  void startsFromTheValuesSetBeforeOrAfterAndInARace(String method) {
    Lab before = TestLabs.in("frozen-lake", "value all 0.5");
    assertThat(before.complete("algorithm " + method)).endsWith("It starts from your values.");
    assertThat(TestLabs.value(before, "2,1")).isEqualTo(0.5);

    Lab after = TestLabs.in("frozen-lake", "algorithm " + method, "sweep 3", "value all 0.5");
    assertThat(TestLabs.value(after, "0,0")).isEqualTo(0.5);

    after.complete("sweep 3");
    assertThat(after.complete("race in-place " + method)).endsWith("All start from your values.");
    assertThat(((Race) after.activity().orElseThrow()).lanes())
        .allSatisfy(lane -> assertThat(lane.experiment().solver().value(0)).isEqualTo(0.5));
  }

  @ParameterizedTest
  @MethodSource("unable")
  void aMethodThatCannotSaysSoAndKeepsThemForTheNext(String method) {
    Lab lab = TestLabs.in("frozen-lake", "algorithm " + method);
    assertThat(lab.complete("value all 0.5")).contains(method + " cannot start from that");
    lab.complete("algorithm value-iteration");
    assertThat(TestLabs.value(lab, "2,1")).isEqualTo(0.5);
    assertThat(lab.complete("algorithm " + method)).endsWith("It cannot start from your values.");
    assertThat(lab.complete("race td0 " + method))
        .endsWith(method + " cannot start from your values.");
  }

  @Test
  void theFirstUpdateOfTdStartsFromThem() {
    Lab lab =
        TestLabs.inLevel(
            "gamma = 0.5\nmap = \"S..G\"",
            "value all 0.5",
            "policy optimal",
            "algorithm td0",
            "alpha 0.5",
            "backup");
    double reward = lab.world().model().expectedReward(0, lab.world().model().action(0, "right"));
    assertThat(TestLabs.value(lab, "0,0")).isEqualTo(0.5 + 0.5 * (reward + 0.5 * 0.5 - 0.5));
  }

  @Test
  void aLearnerTakesThemButNotWhatAPlannerMadeOfThem() {
    Lab lab = TestLabs.in("frozen-lake", "value 0,0 0.5", "sweep 20", "algorithm q-learning");
    assertThat(TestLabs.value(lab, "0,0")).isEqualTo(0.5);
    assertThat(TestLabs.value(lab, "3,2")).isNaN();
  }

  @Test
  void settingOneStateLeavesWhatWasLearnedOfTheOthers() {
    Lab lab = TestLabs.in("frozen-lake", "value all 0.5", "algorithm sarsa", "sweep 200");
    double learned = TestLabs.value(lab, "0,0");
    lab.complete("value 0,1 9");
    assertThat(TestLabs.value(lab, "0,0")).isEqualTo(learned).isNotEqualTo(0.5);
    assertThat(TestLabs.value(lab, "0,1")).isEqualTo(9);
  }

  @Test
  void theyStayInPlaceThroughEditsAndAreClearedByReset() {
    Lab lab =
        TestLabs.in("frozen-lake", "algorithm td0", "value 2,2 7", "paint wall 0,1", "gamma 0.9");
    assertThat(TestLabs.value(lab, "2,2")).isEqualTo(7);
    assertThat(lab.complete("reset")).contains("without your values");
    assertThat(TestLabs.value(lab, "2,2")).isNaN();
    lab.complete("undo");
    assertThat(TestLabs.value(lab, "2,2")).isEqualTo(7);
  }

  @Test
  void theyOutliveANewStartStateButNotANewWorld() {
    Lab lab = TestLabs.in("frozen-lake", "value all 0.5", "start 2,1", "algorithm td0");
    assertThat(TestLabs.value(lab, "2,1")).isEqualTo(0.5);
    TestLabs.after(lab, "sweep 5", "seek 0");
    assertThat(TestLabs.value(lab, "2,1")).isEqualTo(0.5);
    lab.complete("world frozen-lake");
    assertThat(TestLabs.value(lab, "2,1")).isZero();
  }

  @Test
  void realTimeDpSaysWhenTheyAreTooLow() {
    Lab lab = TestLabs.in("frozen-lake", "value all 0", "algorithm rtdp");
    assertThat(lab.complete("sweep 5")).contains("needs to start at or above the true values");
  }
}

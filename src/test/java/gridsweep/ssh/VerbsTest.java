package gridsweep.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.progress.CourseTables;
import gridsweep.progress.RosterEntry;
import gridsweep.progress.Store;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.security.KeyPair;
import java.util.List;
import org.junit.jupiter.api.Test;

class VerbsTest extends ServerFixture {
  /** By the Bellman equation, far is worth -1.375 + 0.5 * -1.25 = -2. */
  private static final String LANE =
      "gamma = 0.5\n[states.far]\ngo = [[1, 'near', -1.375]]\n[states.near]\ngo = [[1, 'goal', -1.25]]\n[states.goal]";

  private static final String RIGHT = "state,value\nfar,-2.0000\nnear,-1.2500\n";
  private static final String WRONG = "state,value\nfar,-2.6250\nnear,-1.2500\n";

  private void assign(String due, String more) throws IOException {
    Files.writeString(folder.resolve("offered/lane.toml"), LANE);
    Files.writeString(
        folder.resolve("offered/assignments.toml"),
        "[[assignment]]\nname = 'hw1'\ndue = "
            + due
            + "\nfiles = [{ name = 'values', world = 'lane'"
            + more
            + " }]");
  }

  @Test
  void everyVersionIsKeptAndNoRightNumberIsTold() throws Exception {
    assign("2999-01-01", "");
    awaitLog("read assignments.toml");
    Student ada = joined("ada");
    assertThat(ada.command("submit hw1/values", WRONG))
        .contains("Wrong: of 2 states, 1 wrong", "version 1", "on time", "exit 1")
        .doesNotContain("-2", "far");
    assertThat(ada.command("submit hw1/values", "")).contains("nothing was sent", "exit 2");
    assertThat(ada.command("submit hw1/value", RIGHT)).contains("did you mean", "exit 2");
    assertThat(ada.command("submit hw1/values", "1 ".repeat(2_100_000))).contains("too many bytes");
    assertThat(ada.command("submit hw1/values", RIGHT)).contains("Right", "version 2", "exit 0");
    assertThat(ada.command("status", "")).contains("1 of 1 done");
    CourseTables course = classroom.store().course();
    assertThat(course.submissions(classroom.store().player("ada").orElseThrow()))
        .map(each -> new String(course.content(each), UTF_8))
        .containsExactly(WRONG, RIGHT);
  }

  @Test
  void triesRunOutAndLateWorkIsKept() throws Exception {
    assign("2001-01-01T12:00:00Z", ", tries = 1");
    restart();
    Student ada = joined("ada");
    assertThat(ada.command("submit hw1/values", WRONG)).contains("late", "Tries left: 0");
    assertThat(ada.command("submit hw1/values", RIGHT))
        .contains("no tries left")
        .doesNotContain("Right");
    assertThat(joined("bo").command("submit hw1/values", RIGHT)).contains("Right", "late");
  }

  @Test
  void aFaultyEditLeavesTheOldAssignments() throws Exception {
    assign("2999-01-01", "");
    restart();
    assign("'soon'", "");
    awaitLog("the old assignments.toml stays in force: assignments.toml, line 3");
    assertThat(joined("ada").command("submit hw1/values", RIGHT)).contains("on time");
  }

  @Test
  void playersReachOnlyTheirOwnFiles() throws Exception {
    assign("2999-01-01", "");
    Student ada = joined("ada");
    Store store = classroom.store();
    store.documents(store.findOrAdd("ada"), 9, 99).write("my pond.toml", "map = 'SG' # é\n", false);
    Student bo = joined("bo");
    for (String name : List.of("my pond.toml", "assignments.toml", "../class.db")) {
      assertThat(bo.command("get " + name, "")).contains("no files", "exit 2");
    }
    assertThat(ada.command("files", "")).isEqualTo("my pond.toml\nexit 0");
    assertThat(ada.command("get my pond.toml", "")).isEqualTo("map = 'SG' # é\nexit 0");
    assertThat(ada.command("delete my pond.toml", "")).contains("Deleted");
    assertThat(ada.command("files", "")).isEqualTo("exit 0");
  }

  @Test
  void commandsAreLimitedInRate() throws Exception {
    Student ada = joined("ada");
    for (int i = 0; i < 60; i++) {
      assertThat(ada.command("files", "")).isEqualTo("exit 0");
    }
    assertThat(ada.command("files", "")).contains("too many commands");
  }

  @Test
  void aRosterGivesEachStudentOneName() throws Exception {
    KeyPair early = Student.newKey();
    assertThat(connect("early").logIn(early, classroom.code())).isTrue();
    roster = Files.writeString(folder.resolve("roster.csv"), "id,name\n1,Ada\n2,Bo\n");
    restart();
    List<RosterEntry> students = classroom.store().roster().students();
    assertThat(connect("ada").logIn(Student.newKey(), classroom.code())).isFalse();
    assertThat(connect("ada").logIn(Student.newKey(), students.get(0).code())).isTrue();
    assertThat(connect("twin").logIn(Student.newKey(), students.get(0).code())).isFalse();
    Student bo = connect("early");
    assertThat(bo.logIn(early)).isTrue();
    assertThat(bo.command("join " + students.get(0).code(), "")).contains("has been used");
    assertThat(bo.command("join " + students.get(1).code(), "")).contains("early is Bo");
    Files.writeString(roster, "id,name\n3,Cy\n2,Bo\n");
    awaitLog("read roster.csv");
    assertThat(classroom.store().roster().students())
        .map(RosterEntry::name)
        .containsExactly("Cy", "Bo");
    assertThat(classroom.studentWith(students.get(1).code()).orElseThrow().player().name())
        .isEqualTo("early");
    log.clear();
    Files.writeString(roster, "id,name\n02,Bo\n");
    awaitLog("read roster.csv");
    assertThat(bo.command("join " + classroom.store().roster().students().get(0).code(), ""))
        .contains("early is Bo");
  }

  /** The file was written by a server of release a1e8505, and is never to be remade. */
  @Test
  void aPlayerOfVersionOneKeepsPasswordStarsAndFiles() throws Exception {
    server.close();
    classroom.close();
    try (InputStream served = getClass().getResourceAsStream("password-version-1.db")) {
      Files.copy(served, folder.resolve("class/class.db"), StandardCopyOption.REPLACE_EXISTING);
    }
    assign("2999-01-01", "");
    start();
    Student bo = connect("bo");
    assertThat(bo.logIn(null, "correct-horse")).isTrue();
    assertThat(bo.command("get pond.toml", ""))
        .startsWith("title = \"Corridor\"")
        .hasSize(179 + "exit 0".length());
    assertThat(bo.command("submit hw1/values", RIGHT)).contains("Right");
    Store store = classroom.store();
    assertThat(store.lessons(store.findOrAdd("bo")).get("return").stars()).isEqualTo(3);
  }

  @Test
  void aTraceMustBeRightAndFinished() throws Exception {
    assign("2999-01-01", " }, { name = 'vi', world = 'lane', method = 'value-iteration'");
    restart();
    Student ada = joined("ada");
    String first = "{\"values\": [-1.375, -1.25, 0]}\n";
    String second = "{\"values\": [-2.0, -1.25, 0]}\n";
    assertThat(ada.command("submit hw1/vi", first))
        .contains("have not settled", "exit 1")
        .doesNotContain("0.625");
    assertThat(ada.command("submit hw1/vi", first + second.replace("-2.0", "-2.625")))
        .contains("first at line 2", "exit 1")
        .doesNotContain("-2");
    assertThat(ada.command("submit hw1/vi", RIGHT)).contains("Asked for: a trace");
    assertThat(ada.command("submit hw1/vi", first + second)).contains("Right", "exit 0");
    assertThat(ada.command("submit hw1/values", first + second)).contains("Right", "exit 0");
  }
}

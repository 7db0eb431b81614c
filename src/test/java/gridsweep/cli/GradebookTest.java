package gridsweep.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gridsweep.progress.Assignment;
import gridsweep.progress.Assignment.AssignmentPart;
import gridsweep.progress.Coursework;
import gridsweep.progress.Coursework.WorkResult;
import gridsweep.progress.Player;
import gridsweep.progress.ProgressChange;
import gridsweep.progress.RosterEntry;
import gridsweep.progress.Store;
import gridsweep.ssh.classroom.Classroom;
import java.io.IOException;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradebookTest {
  private static final OffsetDateTime DUE = OffsetDateTime.parse("2025-02-01T23:59:00+01:00");

  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void teach() throws IOException {
    shell = new Shell(folder);
    try (Classroom classroom = Classroom.openOrStart(folder.resolve("home/class"))) {
      Store store = classroom.store();
      store
          .roster()
          .replace(
              new TreeMap<>(Map.of("007", "=1+1", "12", "Byron, Ada", "../3", "Cy")), () -> "code");
      store
          .course()
          .replace(
              List.of(
                  new Assignment(
                      "hw1",
                      DUE,
                      10,
                      List.of(
                          new AssignmentPart("quiz", false, 3, 0),
                          new AssignmentPart("values", true, 1, 0)))));
      for (RosterEntry student : store.roster().students()) {
        Player player = store.findOrAdd("p" + student.id());
        store.roster().link(student, player);
        store
            .progress(player)
            .save(
                new ProgressChange()
                    .add(
                        work(
                            "quiz",
                            -60,
                            student.id().equals("12") ? WorkResult.RIGHT : WorkResult.WRONG)));
        Coursework file = work("values", student.id().equals("007") ? 1 : 0, WorkResult.RIGHT);
        store.course().handIn(player, file, student.name().getBytes(UTF_8), (before, bytes) -> {});
      }
    }
  }

  private static Coursework work(String part, int secondsLate, WorkResult result) {
    return new Coursework(
        "hw1", part, 0, DUE.toInstant().plusSeconds(secondsLate), result, "13", "");
  }

  @Test
  void marksAreSharesOfThePointsAndTextStaysText() {
    assertThat(shell.run("report --gradebook --format csv").out().lines())
        .containsExactly(
            "id,name,hw1,hw1 with late work",
            "../3,Cy,5,",
            "'007,'=1+1,0,5",
            "12,\"Byron, Ada\",6.67,");
    assertThat(shell.run("report --gradebook --format csv --plain-ids").out())
        .contains("\n007,'=1+1");
  }

  @Test
  void showsTheCommonestWrongAnswersAndWhoIsStuck() {
    JsonNode report = shell.run("report --stages --format json").json();
    assertThat(report.path("mistakes").findValuesAsText("students")).containsExactly("2");
    assertThat(report.path("stuck").findValuesAsText("id")).containsExactly("../3", "007");
    assertThat(shell.run("report --work --format csv").out())
        .contains("2025-02-01T23:59:01+01:00,late,right");
  }

  @Test
  void aBackupHoldsTheHandedInFiles() {
    assertThat(shell.run("serve --backup copy").status()).isZero();
    assertThat(shell.run("serve --backup copy").err()).contains("exists already");
    assertThat(shell.run("report --data copy --files out").out()).contains("3 files");
    assertThat(folder.resolve("out/hw1/007/values-1-right-late.txt")).hasContent("=1+1");
    assertThat(folder.resolve("out/hw1/%2E.%2F3/values-1-right.txt")).hasContent("Cy");
  }
}

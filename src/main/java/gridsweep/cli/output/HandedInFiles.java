package gridsweep.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsweep.progress.Assignment;
import gridsweep.progress.CourseTables;
import gridsweep.progress.Coursework;
import gridsweep.progress.Player;
import gridsweep.progress.RosterEntry;
import gridsweep.progress.Store;
import gridsweep.text.PlainText;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes every version of every handed-in file into a folder. */
public final class HandedInFiles {
  private HandedInFiles() {}

  /** Returns how many files it wrote, each as {@code hw1/ID/values-2-right-late.txt}. */
  public static int write(Store store, Path folder) throws IOException {
    List<Assignment> assignments = store.course().assignments();
    int written = 0;
    for (RosterEntry student : Gradebook.students(store)) {
      Player player = student.player();
      Map<String, Integer> versions = new HashMap<>();
      for (CourseTables.Submission submission :
          player == null
              ? List.<CourseTables.Submission>of()
              : store.course().submissions(player)) {
        Coursework work = submission.work();
        boolean late =
            assignments.stream()
                .anyMatch(
                    each -> each.name().equals(work.assignment()) && each.isLate(work.time()));
        int version = versions.merge(work.assignment() + "/" + work.part(), 1, Integer::sum);
        String name =
            work.part()
                + "-"
                + version
                + "-"
                + PlainText.label(work.result())
                + (late ? "-late" : "")
                + ".txt";
        Path file =
            Files.createDirectories(
                    folder.resolve(work.assignment()).resolve(folderName(student.id())))
                .resolve(name);
        Files.write(file, store.course().content(submission));
        Files.setLastModifiedTime(file, FileTime.from(work.time()));
        written++;
      }
    }
    return written;
  }

  /** An id may hold a slash, or be two dots. */
  private static String folderName(String id) {
    return URLEncoder.encode(id, UTF_8)
        .replace("%40", "@")
        .replace("*", "%2A")
        .replaceFirst("^\\.", "%2E");
  }
}

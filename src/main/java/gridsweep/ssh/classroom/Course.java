package gridsweep.ssh.classroom;

import gridsweep.course.RosterReader;
import gridsweep.course.Syllabus;
import gridsweep.course.SyllabusReader;
import gridsweep.io.FileDocuments;
import gridsweep.lab.runtime.UserContext;
import gridsweep.lesson.Campaign;
import gridsweep.progress.Assignment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;

/** The roster and the assignments of a running server, kept up to date with their files. */
public final class Course {
  private final List<WatchedFile> files = new ArrayList<>();
  private volatile Syllabus syllabus = Syllabus.none();

  public Course(Classroom classroom, ServerSettings settings, Consumer<String> log)
      throws IOException {
    Path roster = settings.roster();
    if (roster != null) {
      WatchedFile.Loader enrol =
          text ->
              classroom
                  .store()
                  .roster()
                  .replace(
                      RosterReader.read(text, String.valueOf(roster.getFileName())),
                      Secrets::newCode);
      files.add(new WatchedFile(roster, true, enrol, log));
    }
    Path folder = settings.folder();
    if (folder != null) {
      WatchedFile.Loader assign =
          text -> {
            Syllabus read = SyllabusReader.read(text, new FileDocuments(folder), settings.limits());
            fixedStages(read, UserContext.alone(folder)).forEach(log);
            classroom.store().course().replace(read.assignments());
            syllabus = read;
          };
      files.add(new WatchedFile(folder.resolve(Campaign.ASSIGNMENTS), false, assign, log));
    }
  }

  /** Setting each stage up also finds a faulty one before a student does. */
  private static List<String> fixedStages(Syllabus syllabus, UserContext user) {
    List<String> notes = new ArrayList<>();
    for (Assignment assignment : syllabus.assignments()) {
      for (Assignment.AssignmentPart part : assignment.parts()) {
        List<Integer> fixed =
            part.isFile()
                ? List.of()
                : Objects.requireNonNull(syllabus.lessons().get(part.name())).fixedStages(user);
        if (!fixed.isEmpty()) {
          notes.add(
              "note: in "
                  + assignment.name()
                  + ", these stages of "
                  + part.name()
                  + " are the same for every student: "
                  + StringUtils.join(fixed, ", "));
        }
      }
    }
    return notes;
  }

  public Syllabus syllabus() {
    return syllabus;
  }

  /** Reads what has been edited, and tells whether anything has changed. */
  public boolean refresh() throws IOException {
    boolean changed = false;
    for (WatchedFile file : files) {
      changed |= file.refresh();
    }
    return changed;
  }
}

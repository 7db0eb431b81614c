package gridsweep.ssh.verbs;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import gridsweep.course.AssignedFile;
import gridsweep.course.AssignedFile.FileVerdict;
import gridsweep.course.Syllabus;
import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import gridsweep.progress.Assignment;
import gridsweep.progress.Assignment.AssignmentPart;
import gridsweep.progress.Coursework;
import gridsweep.progress.Coursework.WorkResult;
import gridsweep.progress.Player;
import gridsweep.progress.RosterEntry;
import gridsweep.progress.Transcript;
import gridsweep.ssh.connection.ServerLog;
import gridsweep.ssh.limits.CpuScheduler;
import gridsweep.ssh.session.PlayerResources;
import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import org.apache.commons.lang3.StringUtils;

/** Takes in a file, checks it, and stores it before it answers. */
final class Submissions {
  private static final int MOST_VERSIONS = 100;
  private static final long BYTES_EACH = 64L << 20;
  private static final long SMALL_BYTES = 64 << 10;

  private final PlayerResources resources;
  private final ServerLog log;

  /**
   * Large files wait on disk and are checked one at a time, since reading one takes much memory.
   */
  private final Semaphore largeChecks = new Semaphore(1, true);

  Submissions(PlayerResources resources, ServerLog log) {
    this.resources = resources;
    this.log = log;
  }

  VerbReply submit(Player player, String name, Upload upload) throws IOException {
    Syllabus syllabus = resources.course().syllabus();
    AssignedFile file = syllabus.files().get(name);
    if (file == null) {
      throw new BadInputException(
          syllabus.files().isEmpty()
              ? "there is no file to hand in"
              : Spelling.unknown(
                  "file to hand in", name, new TreeSet<>(syllabus.files().keySet())));
    }
    Assignment assignment =
        syllabus.assignment(StringUtils.substringBefore(name, "/")).orElseThrow();
    AssignmentPart part = assignment.part(StringUtils.substringAfter(name, "/")).orElseThrow();
    List<RosterEntry> roster = resources.classroom().store().roster().students();
    boolean onRoster =
        roster.isEmpty() || roster.stream().anyMatch(student -> player.equals(student.player()));
    Path spooled = resources.classroom().folder().resolve("upload-" + UUID.randomUUID());
    try (FileChannel spool = FileChannel.open(spooled, CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE)) {
      int permits = upload.copyTo(Channels.newOutputStream(spool), name) > SMALL_BYTES ? 1 : 0;
      // Waiting for the check makes nobody late.
      Instant arrived = Instant.now();
      if (permits > 0) {
        largeChecks.acquireUninterruptibly();
      }
      try {
        byte[] content = Channels.newInputStream(spool.position(0)).readAllBytes();
        FileVerdict verdict = check(file, content, name);
        Coursework work =
            new Coursework(
                assignment.name(),
                part.name(),
                0,
                arrived,
                verdict.result(),
                verdict.finding(),
                verdict.mistake());
        Transcript transcript =
            resources
                .classroom()
                .store()
                .course()
                .handIn(
                    player,
                    work,
                    content,
                    (before, bytes) ->
                        requireRoom(assignment, part, before, bytes + content.length));
        log.accept(player.name() + " handed in " + name + ": " + PlainText.label(work.result()));
        return receipt(assignment, part, work, transcript, onRoster);
      } finally {
        largeChecks.release(permits);
      }
    }
  }

  private FileVerdict check(AssignedFile file, byte[] content, String name) {
    CompletableFuture<FileVerdict> verdict = new CompletableFuture<>();
    try (CpuScheduler.BackgroundExecutor background = resources.cpu().background()) {
      return verdict.completeAsync(() -> file.grade(content, name), background).join();
    } catch (CompletionException | CancellationException e) {
      log.error("checking " + name, Objects.requireNonNullElse(e.getCause(), e));
      return new FileVerdict(
          WorkResult.UNCHECKED,
          "the check did not finish; tell your instructor, who has your file",
          "");
    }
  }

  private static void requireRoom(
      Assignment assignment, AssignmentPart part, Transcript transcript, long bytes) {
    String name = assignment.name() + "/" + part.name() + " was not recorded";
    if (transcript.triesLeft(assignment, part, 0).orElse(1) == 0) {
      throw new BadInputException(name + ": you have no tries left");
    }
    Limits.check(name, transcript.at(assignment, part, 0).size() + 1L, MOST_VERSIONS, "versions");
    Limits.check(name, bytes, BYTES_EACH, "bytes in all your versions of all files");
  }

  private static VerbReply receipt(
      Assignment assignment,
      AssignmentPart part,
      Coursework work,
      Transcript transcript,
      boolean onRoster) {
    List<String> lines = new ArrayList<>();
    lines.add(
        StringUtils.capitalize(PlainText.label(work.result()))
            + ": "
            + StringUtils.stripEnd(work.answer(), ".")
            + ".");
    if (!work.mistake().isEmpty()) {
      lines.add("Most likely: " + work.mistake() + ".");
    }
    lines.add(
        "Recorded as version "
            + transcript.at(assignment, part, 0).size()
            + " of "
            + assignment.name()
            + "/"
            + part.name()
            + " at "
            + assignment.inZone(work.time())
            + (assignment.isLate(work.time())
                ? ", late: it was due " + assignment.dueText() + "."
                : ", on time."));
    transcript
        .triesLeft(assignment, part, 0)
        .ifPresent(left -> lines.add("Tries left: " + left + "."));
    if (!work.result().solves() && transcript.solvedAt(assignment, part, 0).isPresent()) {
      lines.add("Your earlier right version still counts.");
    }
    if (!onRoster) {
      lines.add(
          "This name is not on the roster, so it gets no mark until you give the command join CODE.");
    }
    return VerbReply.of(
        lines, work.result().solves() ? 0 : work.result() == WorkResult.WRONG ? 1 : 2);
  }
}

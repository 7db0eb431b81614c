package gridsweep.ssh.verbs;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsweep.course.AssignmentStatus;
import gridsweep.io.BadInputException;
import gridsweep.io.Documents;
import gridsweep.progress.Assignment;
import gridsweep.progress.Player;
import gridsweep.progress.RosterEntry;
import gridsweep.progress.StoredDocuments;
import gridsweep.progress.Transcript;
import gridsweep.ssh.auth.Authenticator;
import gridsweep.ssh.auth.Login;
import gridsweep.ssh.classroom.Classroom;
import gridsweep.ssh.connection.ServerLog;
import gridsweep.ssh.session.OpenSessions;
import gridsweep.ssh.session.PlayerResources;
import gridsweep.text.Spelling;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.IOUtils;

/** What the commands do. Each reaches only the rows of the player who gives it. */
public final class Verbs {
  private final PlayerResources resources;
  private final Authenticator authenticator;
  private final OpenSessions sessions;
  private final ServerLog log;
  private final Submissions submissions;
  private final RateLimiter rate = new RateLimiter();

  public Verbs(
      PlayerResources resources,
      Authenticator authenticator,
      OpenSessions sessions,
      ServerLog log) {
    this.resources = resources;
    this.authenticator = authenticator;
    this.sessions = sessions;
    this.log = log;
    submissions = new Submissions(resources, log);
  }

  /** Returns empty for an unknown verb, and throws {@link BadInputException} for a refusal. */
  Optional<VerbReply> run(Login login, String verb, String argument, Upload upload) {
    Player player = login.player();
    rate.begin(player, System.nanoTime() / 1_000_000);
    try {
      if (!authenticator.isValid(login)) {
        throw new BadInputException(OpenSessions.REVOKED);
      }
      StoredDocuments files = resources.filesOf(player);
      return Optional.ofNullable(
          switch (verb) {
            case "submit" -> submissions.submit(player, argument, upload);
            case "status" -> status(player);
            case "files" -> VerbReply.of(files.names(), 0);
            case "get" ->
                new VerbReply(IOUtils.toString(files.open(existing(files, argument)), UTF_8), 0);
            case "delete", "rm" -> delete(files, argument);
            case "join" -> join(player, argument);
            default -> null;
          });
    } catch (IOException | IllegalStateException | OutOfMemoryError e) {
      log.error(player.name() + " gave " + verb, e);
      throw new BadInputException(
          "the server has a fault, and nothing was changed; try again, or tell your instructor", e);
    } finally {
      rate.end(player);
      sessions.redraw(player::equals);
    }
  }

  private static String existing(Documents files, String name) {
    if (!files.exists(name)) {
      throw new BadInputException(
          files.names().isEmpty()
              ? "you have no files; :save and :export make them"
              : Spelling.unknown("file", name, files.names()));
    }
    return name;
  }

  private static VerbReply delete(StoredDocuments files, String name) throws IOException {
    files.delete(existing(files, name));
    return VerbReply.of("Deleted " + name + ".");
  }

  private VerbReply status(Player player) throws IOException {
    Transcript transcript = resources.classroom().store().course().transcript(player);
    List<String> lines = new ArrayList<>();
    for (Assignment assignment : resources.course().syllabus().assignments()) {
      AssignmentStatus status = new AssignmentStatus(assignment, transcript, Instant.now());
      lines.add(assignment.name() + ": " + status.summary());
      assignment.parts().forEach(part -> lines.add("  " + part.name() + ": " + status.of(part)));
    }
    return lines.isEmpty() ? VerbReply.of("There are no assignments.") : VerbReply.of(lines, 0);
  }

  private VerbReply join(Player player, String code) throws IOException {
    Classroom classroom = resources.classroom();
    RosterEntry student =
        classroom
            .studentWith(code)
            .orElseThrow(() -> new BadInputException("that is not a joining code"));
    if (student.player() == null
        ? !classroom.store().roster().link(student, player)
        : !player.equals(student.player())) {
      throw new BadInputException(
          student.player() == null
              ? "this name is on the roster already"
              : "that code has been used");
    }
    return VerbReply.of(player.name() + " is " + student.name() + " on the roster.");
  }
}

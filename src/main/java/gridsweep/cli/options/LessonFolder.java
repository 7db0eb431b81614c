package gridsweep.cli.options;

import gridsweep.cli.process.Environment;
import gridsweep.io.BadInputException;
import gridsweep.io.FileDocuments;
import gridsweep.lesson.Campaign;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** An instructor's folder of lessons, named on the command line. */
public final class LessonFolder {
  private LessonFolder() {}

  /** Reads a folder that must hold a lesson, and reports each one that has to be left out. */
  public static Campaign read(
      Environment environment, Path folder, Consumer<BadInputException> faults) {
    Path resolved = environment.directory().resolve(folder);
    if (!Files.isDirectory(resolved)) {
      throw new BadInputException(
          folder
              + (Files.exists(resolved)
                  ? " is a file; name the folder that holds it"
                  : ": there is no such folder"));
    }
    List<BadInputException> unread = new ArrayList<>();
    Campaign campaign = Campaign.read(new FileDocuments(resolved), unread::add);
    if (campaign.chapters().isEmpty() && unread.isEmpty()) {
      throw new BadInputException(folder + " has no lesson: a .toml file with a [[stage]]");
    }
    unread.forEach(faults);
    return campaign;
  }
}

package gridsweep.lab;

import gridsweep.command.Arguments;
import gridsweep.command.CommandException;
import gridsweep.command.Confirmation;
import gridsweep.io.Documents;
import gridsweep.lab.runtime.UserContext;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;

/** A command's request to write a file, as {@code [force] FILE}: it asks before overwriting. */
public record Saving(String name, boolean forced) {
  public static Saving read(Arguments arguments) {
    boolean forced = arguments.flag("force");
    return new Saving(arguments.rest(), forced);
  }

  /** Writes the text; {@code command} is what the user typed before the file's name. */
  public String write(UserContext user, String command, String text) {
    return user.loop()
        .awaitUninterruptibly("writing " + name, () -> write(user.documents(), command, text));
  }

  private String write(Documents documents, String command, String text) {
    try {
      documents.write(name, text, forced);
      return "Wrote " + name + ".";
    } catch (FileAlreadyExistsException e) {
      throw new Confirmation(
          name + " exists. Overwrite it?", command + " force " + Arguments.quote(name));
    } catch (IOException e) {
      throw new CommandException("Nothing was written: " + e.getMessage());
    }
  }
}

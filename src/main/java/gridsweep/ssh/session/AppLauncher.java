package gridsweep.ssh.session;

import gridsweep.app.UserTerminal;
import gridsweep.app.assembly.App;
import gridsweep.course.Syllabus;
import gridsweep.lab.runtime.UserContext;
import gridsweep.progress.PlayerProgress;
import java.util.function.Supplier;

/** Runs the app for one window. */
public interface AppLauncher {
  /** Returns when the player quits or the terminal closes. */
  void run(
      UserTerminal terminal,
      UserContext user,
      PlayerProgress progress,
      Supplier<Syllabus> syllabus,
      App.MemoryLimit limit);
}

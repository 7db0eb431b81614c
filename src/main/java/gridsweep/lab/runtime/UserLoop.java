package gridsweep.lab.runtime;

import java.util.function.Supplier;

/**
 * A user's event loop, as the lab sees it. It keeps the screen live while a command waits. With no
 * screen, as in a script, slow jobs simply run on the calling thread.
 */
@FunctionalInterface
public interface UserLoop {
  UserLoop NO_SCREEN = () -> {};

  /** Tells the loop, from any thread, that there is something new to show. */
  void wake();

  /** Tells whether the calling thread may call {@link #attend} now. */
  default boolean canAttend() {
    return false;
  }

  /**
   * Shows what a command is waiting for and answers keys, for at most this long or until woken.
   *
   * @param purpose the work, as a phrase: {@code finding the true values}
   * @return false once the user has asked to stop
   */
  default boolean attend(String purpose, long millis) {
    return true;
  }

  /**
   * Returns a slow job's result, or refuses the command if the user stops it. The screen is drawn
   * meanwhile, so the job must not touch a run that is on show.
   */
  default <T> T await(String purpose, Supplier<T> job) {
    return job.get();
  }

  /** Does as {@link #await} does, for a job that must not be stopped halfway. */
  default <T> T awaitUninterruptibly(String purpose, Supplier<T> job) {
    return job.get();
  }
}

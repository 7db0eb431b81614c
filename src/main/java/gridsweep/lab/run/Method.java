package gridsweep.lab.run;

import java.util.List;

/** An algorithm as users choose it: one row of the catalogue of methods. */
public interface Method {
  /** Returns the name that users type. */
  String name();

  /** Says what the method does, in one short sentence. */
  String summary();

  /** Returns the settings that apply to the method. */
  List<Hyperparameter> hyperparameters();

  /** Tells whether the order of backups applies to the method. */
  default boolean ordered() {
    return false;
  }

  /** Tells whether the method follows, or starts from, the chosen policy. */
  default boolean usesPolicy() {
    return false;
  }

  /** Begins a run. That must be deterministic, because undo replays it. */
  Run start(RunStart from);
}

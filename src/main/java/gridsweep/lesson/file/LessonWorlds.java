package gridsweep.lesson.file;

import gridsweep.io.BadInputException;
import gridsweep.io.Documents;
import gridsweep.io.Limits;
import gridsweep.lab.experiment.TrueValuesCache;
import gridsweep.table.TomlTable;
import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import gridsweep.world.World;
import gridsweep.world.Worlds;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The worlds that a lesson can name: its own levels, its folder's files and the built-in ones. */
public final class LessonWorlds {
  /** A formula may read the whole world after each key, so worlds must be small. */
  public static final Limits LIMITS = Limits.DEFAULT.withStates(TrueValuesCache.SMALL_WORLD);

  private final Map<String, World> levels = new TreeMap<>();
  private final Worlds others;

  public LessonWorlds(TomlTable table, Documents folder) {
    others = new Worlds(folder, LIMITS);
    for (String name : table.keys()) {
      levels.put(
          name,
          new FileKey(table, name).locate(() -> World.of(name, table.table(name), LIMITS, false)));
    }
  }

  public World open(String name) {
    try {
      return Objects.requireNonNullElseGet(levels.get(name), () -> others.open(name));
    } catch (BadInputException e) {
      String nearest = Spelling.nearest(name, List.copyOf(levels.keySet())).orElseThrow(() -> e);
      throw new BadInputException(
          "there is no world " + PlainText.quote(name) + "; did you mean " + nearest + "?");
    }
  }
}

package gridsweep.lesson.file;

import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** What a stage may put on the screen. Anything else stays hidden until it is won. */
public enum Layer {
  /** The numbers and colours of the lab's current view. */
  VALUES,
  /** The reward for entering each cell of a map, in place of the values. */
  REWARDS,
  ARROWS,
  /** The arithmetic of the backup under the cursor. */
  INSPECTOR,
  /** The cell whose turn is next. */
  NEXT;

  static Set<Layer> read(FileKey key) {
    List<String> names = Stream.of(values()).map(PlainText::label).toList();
    for (String name : key.texts()) {
      if (!names.contains(name)) {
        throw key.fault(Spelling.unknown("layer", name, names));
      }
    }
    return Set.copyOf(
        key.texts().stream().map(name -> valueOf(name.toUpperCase(Locale.ROOT))).toList());
  }
}

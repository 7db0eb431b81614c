package gridsweep.check;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rows of words from a learner's file, before anything is known of the world.
 *
 * @param content what the file says that it holds, if it says
 */
record Sheet(List<Row> rows, @Nullable Content content) {
  /** A row of words, and the state that it is about if it names one. Lines count from 1. */
  record Row(@Nullable String key, List<String> words, int line) {}

  boolean keyed() {
    return rows.get(0).key() != null;
  }

  /** Returns the length that all rows share, or 0. */
  int width() {
    int first = rows.get(0).words().size();
    return rows.stream().allMatch(row -> row.words().size() == first) ? first : 0;
  }

  /** Returns the sheet without its last column, if every row ends in an empty cell. */
  Sheet withoutTrailingSeparators() {
    int last = width() - 1;
    return last > 0 && rows.stream().allMatch(row -> row.words().get(last).isEmpty())
        ? new Sheet(
            rows.stream()
                .map(row -> new Row(row.key(), row.words().subList(0, last), row.line()))
                .toList(),
            content)
        : this;
  }

  /** Tells whether this may be a column of decimals under the name that pandas gives it, 0. */
  boolean isHeadedByZero() {
    return width() == 1
        && rows.get(0).words().contains("0")
        && rows.stream().skip(1).allMatch(row -> row.words().get(0).contains("."));
  }

  int words() {
    return rows.stream().mapToInt(row -> row.words().size()).sum();
  }
}

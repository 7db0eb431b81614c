package gridsweep.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds what a mistyped word was meant to be. */
public final class Spelling {
  private Spelling() {}

  /** Returns the candidate with the fewest edits from a word, unless none resembles it. */
  public static Optional<String> nearest(String word, Collection<String> candidates) {
    String typed = word.toLowerCase(Locale.ROOT);
    LevenshteinDistance edits = new LevenshteinDistance(Math.max(2, typed.length() / 2));
    return candidates.stream()
        .filter(each -> edits.apply(typed, each.toLowerCase(Locale.ROOT)) >= 0)
        .min(Comparator.comparing(each -> edits.apply(typed, each.toLowerCase(Locale.ROOT))));
  }
}

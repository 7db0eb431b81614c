package gridsweep.text;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds the word that a user probably meant. */
public final class Spelling {
  private static final int LONGEST_WORD = 100;
  private static final int LONGEST_LIST = 24;

  private Spelling() {}

  /** The choice that is closest to the word in any letter case, unless none resembles it. */
  public static Optional<String> nearest(String word, Collection<String> choices) {
    if (word.isEmpty() || word.length() > LONGEST_WORD) {
      return Optional.empty();
    }
    String typed = word.toLowerCase(Locale.ROOT);
    int allowed = Math.min(typed.length() - 1, Math.max(2, typed.length() / 2));
    String best = null;
    int bestDistance = allowed + 1;
    for (String choice : choices) {
      String valid = choice.toLowerCase(Locale.ROOT);
      int distance = LevenshteinDistance.getDefaultInstance().apply(typed, valid);
      if (Math.min(typed.length(), valid.length()) > 2
          && (valid.contains(typed) || typed.contains(valid))) {
        distance = Math.min(distance, allowed);
      }
      if (distance < bestDistance) {
        best = choice;
        bestDistance = distance;
      }
    }
    return Optional.ofNullable(best);
  }

  /** Says that a word is unknown, and offers the nearest choice or else a short list of them. */
  public static String unknown(String kind, String word, Collection<String> choices) {
    String problem = "unknown " + kind + " " + PlainText.quote(word);
    Optional<String> nearest = nearest(word, choices);
    if (nearest.isPresent()) {
      return problem + "; did you mean " + PlainText.quote(nearest.get()) + "?";
    }
    boolean listed = !choices.isEmpty() && choices.size() <= LONGEST_LIST;
    return listed ? problem + "; the choices are " + String.join(", ", choices) : problem;
  }
}

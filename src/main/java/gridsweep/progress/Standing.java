package gridsweep.progress;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** A line of a leaderboard. Ranks count from 1, and equal results share one. */
public record Standing(int rank, String name, int stars, double score) {
  /** Ranks those who have finished, by stars and then by score. */
  static List<Standing> rank(Map<String, PlayerResult> resultByName) {
    Comparator<PlayerResult> bestFirst =
        Comparator.comparingInt(PlayerResult::stars)
            .thenComparingDouble(PlayerResult::score)
            .reversed();
    List<Map.Entry<String, PlayerResult>> finishers =
        resultByName.entrySet().stream()
            .filter(entry -> entry.getValue().finished())
            .sorted(
                Map.Entry.<String, PlayerResult>comparingByValue(bestFirst)
                    .thenComparing(Map.Entry.comparingByKey()))
            .toList();
    List<Standing> standings = new ArrayList<>();
    for (int i = 0; i < finishers.size(); i++) {
      PlayerResult result = finishers.get(i).getValue();
      boolean tied = i > 0 && bestFirst.compare(finishers.get(i - 1).getValue(), result) == 0;
      int rank = tied ? standings.get(i - 1).rank() : i + 1;
      standings.add(new Standing(rank, finishers.get(i).getKey(), result.stars(), result.score()));
    }
    return List.copyOf(standings);
  }
}

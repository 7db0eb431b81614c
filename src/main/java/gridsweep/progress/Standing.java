package gridsweep.progress;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** A line of a leaderboard. Ranks count from 1, and equal results share one. */
public record Standing(int rank, String name, int stars, double score) {
  /** Ranks those who have finished, by stars and then by score. */
  static List<Standing> rank(Map<String, Tally> tallyByName) {
    Comparator<Tally> bestFirst =
        Comparator.comparingInt(Tally::stars).thenComparingDouble(Tally::score).reversed();
    List<Map.Entry<String, Tally>> finishers =
        tallyByName.entrySet().stream()
            .filter(entry -> entry.getValue().finished())
            .sorted(
                Map.Entry.<String, Tally>comparingByValue(bestFirst)
                    .thenComparing(Map.Entry.comparingByKey()))
            .toList();
    List<Standing> standings = new ArrayList<>();
    for (int i = 0; i < finishers.size(); i++) {
      Tally tally = finishers.get(i).getValue();
      boolean tied = i > 0 && bestFirst.compare(finishers.get(i - 1).getValue(), tally) == 0;
      int rank = tied ? standings.get(i - 1).rank() : i + 1;
      standings.add(new Standing(rank, finishers.get(i).getKey(), tally.stars(), tally.score()));
    }
    return List.copyOf(standings);
  }
}

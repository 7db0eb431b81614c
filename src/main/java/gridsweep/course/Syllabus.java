package gridsweep.course;

import gridsweep.lesson.Glossary;
import gridsweep.lesson.Lesson;
import gridsweep.progress.Assignment;
import gridsweep.solver.Model;
import gridsweep.world.World;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The assignments in force, with what their parts need. Immutable.
 *
 * @param lessons by id
 * @param files by assignment and name, as in {@code hw1/values}
 * @param worlds those that each assignment closes until it is due
 */
public record Syllabus(
    List<Assignment> assignments,
    Map<String, Lesson> lessons,
    Supplier<Glossary> glossary,
    Map<String, AssignedFile> files,
    Map<Assignment, List<World>> worlds) {

  public static Syllabus none() {
    return new Syllabus(List.of(), Map.of(), Glossary::builtIn, Map.of(), Map.of());
  }

  public Optional<Assignment> assignment(String name) {
    return assignments.stream().filter(each -> each.name().equals(name)).findFirst();
  }

  /** Returns the assignment that a lesson counts for: the next that is due, or else the last. */
  public Optional<Assignment> withLesson(String id, Instant now) {
    List<Assignment> all =
        assignments.stream()
            .filter(each -> each.part(id).filter(part -> !part.isFile()).isPresent())
            .sorted(Comparator.comparing(Assignment::due))
            .toList();
    return all.stream()
        .filter(each -> !each.isLate(now))
        .findFirst()
        .or(() -> all.stream().reduce((first, second) -> second));
  }

  /** Returns why a world cannot be opened now, if it cannot. */
  public Optional<String> whyClosed(World world, Instant now) {
    return assignments.stream()
        .filter(each -> !each.isLate(now))
        .filter(
            each ->
                worlds.getOrDefault(each, List.of()).stream()
                    .anyMatch(closed -> sameStates(closed.model(), world.model())))
        .max(Comparator.comparing(Assignment::due))
        .map(
            each ->
                world.title()
                    + " is closed until "
                    + each.name()
                    + " is due, on "
                    + each.dueText()
                    + ".");
  }

  /** A copy under another name, or with other parameters, is still the same world. */
  private static boolean sameStates(Model one, Model other) {
    return one.states() == other.states()
        && one.pairs() == other.pairs()
        && IntStream.range(0, one.states())
            .allMatch(
                state -> {
                  int same = other.state(one.stateName(state));
                  return same >= 0 && one.actions(state) == other.actions(same);
                });
  }
}

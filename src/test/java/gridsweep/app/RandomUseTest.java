package gridsweep.app;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.app.assembly.App;
import gridsweep.app.home.GameSettings;
import gridsweep.app.home.LessonList;
import gridsweep.command.Command;
import gridsweep.lab.runtime.UserContext;
import gridsweep.progress.PlayerProgress;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded random keys, commands, clicks and resizes. {@code -Dfuzz.runs=400} makes it long. */
class RandomUseTest {
  private static final int EVENTS = 250;
  private static final List<String> WORLDS =
      List.of(
          "frozen-lake",
          "four-by-three",
          "teleport-grid",
          "gambler",
          "blackjack",
          "cliff-walking",
          "maze-12",
          "corridor");
  private static final List<String> KEYS =
      List.of("Esc", "Enter", "Space", "Tab", "Up", "Down", "Left", "Right", "1", "7", "y", "é");
  private static final List<String> WORDS =
      List.of(
          "0",
          "1",
          "2",
          "3",
          "17",
          "-1",
          "0.5",
          "0,1",
          "1,1",
          "2,2",
          "99,99",
          "up",
          "left",
          "x",
          "\"",
          "\u001b[2J",
          "1e308");

  static LongStream seeds() {
    long first = Long.getLong("fuzz.first", 0);
    return LongStream.range(first, first + Long.getLong("fuzz.runs", 8));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void nothingBreaks(long seed, @TempDir Path folder) {
    Random random = new Random(new SplittableRandom(seed).nextLong());
    TestPlayer player = open(random, folder);
    Deque<String> recent = new ArrayDeque<>();
    for (int i = 0; i < EVENTS; i++) {
      try {
        player.send(event(player, random, recent)).tick();
      } catch (RuntimeException e) {
        throw new AssertionError("After " + recent + " on\n" + player.screen(), e);
      }
      assertThat(player.screen()).doesNotContain("\u001b", "NaN", "Infinity");
      if (!player.playing()) {
        player.leave();
        player = open(random, folder);
      }
    }
    player.leave();
  }

  /** Starts in a world, at home, in a lesson or in a challenge. */
  private static TestPlayer open(Random random, Path folder) {
    UserContext host = UserContext.alone(folder);
    Clock clock = Clock.fixed(Instant.EPOCH, ZoneOffset.UTC);
    GameSettings gameSettings =
        new GameSettings(LessonList::builtIn, PlayerProgress.inMemory("anyone", 1), clock, false);
    String world = "world " + pick(WORLDS, random);
    String lesson = "lesson " + (1 + random.nextInt(36));
    String line =
        pick(List.of(world, world, world, lesson, lesson, "challenge daily", "home"), random);
    return new TestPlayer(terminal -> new App(terminal, host, gameSettings, null)).enter(line);
  }

  private static Event event(TestPlayer player, Random random, Deque<String> recent) {
    int kind = random.nextInt(100);
    Event event;
    if (kind < 55) {
      event = new Event.Key(pick(player.commands().bindings(), random).key());
    } else if (kind < 65) {
      event = new Event.Key(pick(KEYS, random));
    } else if (kind < 88) {
      String line = line(pick(player.commands().available(), random), random);
      player.willType(line);
      recent.add(line);
      event = new Event.Key(":");
    } else if (kind < 97) {
      Event.Gesture gesture = pick(List.of(Event.Gesture.values()), random);
      event = new Event.Mouse(gesture, random.nextInt(90), random.nextInt(30));
    } else {
      player.resize(random.nextInt(160), random.nextInt(50));
      event = new Event.Paste(pick(WORDS, random) + "\n" + pick(WORDS, random));
    }
    recent.add(event instanceof Event.Key key ? key.name() : event.toString());
    while (recent.size() > 20) {
      recent.remove();
    }
    return event;
  }

  private static String line(Command command, Random random) {
    List<String> offers = List.copyOf(command.completions().get());
    StringBuilder line = new StringBuilder(command.name());
    for (int words = random.nextInt(command.usage().split(" ", -1).length + 1);
        words > 0;
        words--) {
      line.append(' ')
          .append(pick(offers.isEmpty() || random.nextInt(4) == 0 ? WORDS : offers, random));
    }
    return line.toString();
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}

package gridsweep.world;

import gridsweep.io.BadInputException;
import gridsweep.io.Documents;
import gridsweep.io.Limits;
import gridsweep.table.TomlTable;
import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import gridsweep.world.classic.Blackjack;
import gridsweep.world.classic.CarRental;
import gridsweep.world.classic.Gambler;
import gridsweep.world.classic.Racetrack;
import gridsweep.world.format.WorldFiles;
import gridsweep.world.grid.Level;
import gridsweep.world.grid.LevelGenerator;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Opens a world by name: a built-in one, a generated one, or a user's file. */
public final class Worlds {
  private static final List<String> BUILT_IN =
      List.of(
          "small-gridworld",
          "shortest-path",
          "corridor",
          "frozen-lake",
          "frozen-lake-8x8",
          "teleport-grid",
          "four-by-three",
          "cliff-walking",
          "windy-gridworld",
          "poole-grid",
          "dyna-maze",
          "narrow-bridge",
          "near-and-far",
          "four-rooms",
          "big-room",
          "recycling-robot",
          "student",
          "forest",
          "random-walk",
          "max-bias",
          "car-rental",
          "car-rental-small",
          "gambler",
          "blackjack",
          "racetrack");
  private static final Pattern GENERATED =
      Pattern.compile("(maze|lake)-(\\d{1,9})(?:-(\\d{1,18}))?");

  private final Documents documents;
  private final Limits limits;
  private final WorldFiles files;
  private final Function<World, Optional<String>> whyClosed;

  public Worlds(Documents documents, Limits limits) {
    this(documents, limits, false, world -> Optional.empty());
  }

  private Worlds(
      Documents documents,
      Limits limits,
      boolean normalize,
      Function<World, Optional<String>> whyClosed) {
    this.whyClosed = whyClosed;
    this.documents = documents;
    this.limits = limits;
    files = new WorldFiles(documents, limits, normalize);
  }

  /** These worlds, with the probabilities of a table rescaled to a sum of 1 whatever their sum. */
  public Worlds normalizing() {
    return new Worlds(documents, limits, true, whyClosed);
  }

  /** These worlds, less those for which the rule gives a reason, as a server does for homework. */
  public Worlds closing(Function<World, Optional<String>> rule) {
    return new Worlds(documents, limits, false, rule);
  }

  public Optional<String> whyClosed(World world) {
    return whyClosed.apply(world);
  }

  /** Returns a world unless it is closed. */
  public World requireOpen(World world) {
    Optional<String> reason = whyClosed(world);
    if (reason.isPresent()) {
      throw new BadInputException(reason.get());
    }
    return world;
  }

  public Limits limits() {
    return limits;
  }

  /** The built-in worlds, in teaching order. */
  public List<String> names() {
    return BUILT_IN;
  }

  /**
   * Opens a built-in world, a file, {@code maze-SIZE[-SEED]} or {@code lake-SIZE[-SEED]}.
   *
   * @throws BadInputException if there is no such world, or its file is at fault
   */
  public World open(String nameOrPath) {
    return requireOpen(find(nameOrPath));
  }

  private World find(String nameOrPath) {
    if (BUILT_IN.contains(nameOrPath)) {
      return builtIn(nameOrPath);
    }
    Matcher generated = GENERATED.matcher(nameOrPath);
    if (generated.matches()) {
      return generate(generated);
    }
    if (documents.exists(nameOrPath)) {
      return files.read(nameOrPath);
    }
    if (documents.exists(nameOrPath + ".toml")) {
      return files.read(nameOrPath + ".toml");
    }
    List<String> choices = new ArrayList<>(BUILT_IN);
    choices.addAll(files());
    if (nameOrPath.matches("[\\w/]+-v\\d") && Spelling.nearest(nameOrPath, choices).isEmpty()) {
      throw new BadInputException(
          "unknown world "
              + PlainText.quote(nameOrPath)
              + "; for a Gymnasium environment, give a file written by json.dump(env.unwrapped.P, f, default=lambda x: x.item())");
    }
    boolean isPath = nameOrPath.contains(".") || nameOrPath.contains("/");
    if (isPath && Spelling.nearest(nameOrPath, choices).isEmpty()) {
      throw new BadInputException(nameOrPath + ": there is no such file");
    }
    throw new BadInputException(Spelling.unknown(isPath ? "file" : "world", nameOrPath, choices));
  }

  /** The user's files that may hold a world, going by their names. */
  public List<String> files() {
    return files.names();
  }

  public static World builtIn(String name) {
    if (!BUILT_IN.contains(name)) {
      throw new BadInputException(Spelling.unknown("world", name, BUILT_IN));
    }
    return switch (name) {
      case "car-rental" -> World.of(name, CarRental.TEXTBOOK);
      case "car-rental-small" -> World.of(name, CarRental.SMALL);
      case "gambler" -> World.of(name, Gambler.TEXTBOOK);
      case "racetrack" -> World.of(name, new Racetrack(0.1));
      case "blackjack" -> World.of(name, new Blackjack());
      default ->
          World.of(
              name,
              TomlTable.parse(resource("/levels/" + name + ".toml"), name),
              Limits.DEFAULT,
              false);
    };
  }

  private World generate(Matcher name) {
    int size = Integer.parseInt(name.group(2));
    long seed = name.group(3) == null ? 1 : Long.parseLong(name.group(3));
    Limits.check(name.group(), (long) size * size, limits.states(), "cells in the map");
    Level level =
        name.group(1).equals("maze")
            ? LevelGenerator.maze(size, seed)
            : LevelGenerator.lake(size, seed);
    return World.of(name.group(), level, limits);
  }

  private static String resource(String path) {
    try (InputStream in = Objects.requireNonNull(Worlds.class.getResourceAsStream(path), path)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

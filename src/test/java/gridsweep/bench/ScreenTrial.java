package gridsweep.bench;

import gridsweep.app.Event;
import gridsweep.app.UserTerminal;
import gridsweep.app.assembly.App;
import gridsweep.lab.runtime.UserContext;
import gridsweep.terminal.AnsiTerminal;
import gridsweep.terminal.TerminalConnection;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.theme.Look;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Function;

/** Times the real app at 200×50, from a typed byte to the frame that answers it. */
public final class ScreenTrial implements UserTerminal, TerminalConnection {
  private final BlockingQueue<Integer> typed = new LinkedBlockingQueue<>();
  private final Semaphore answered = new Semaphore(0);
  private final Semaphore rested = new Semaphore(0);
  private final Random random = new Random(1);
  private final AnsiTerminal terminal =
      new AnsiTerminal(this, new Look(Look.Colours.TRUE, true, true), 200, 50);
  private boolean keyTaken;
  private boolean busy;

  public static void main(String[] arguments) throws InterruptedException {
    System.out.println("| World | Keys | Median, ms | 99th percentile, ms |\n|---|---|--:|--:|");
    for (String world : List.of("frozen-lake-8x8", "maze-1000")) {
      new ScreenTrial().measure(world);
    }
    System.exit(0);
  }

  private void measure(String world) throws InterruptedException {
    UserContext host = UserContext.alone(Path.of(""));
    new Thread(new App(this, host, host.worlds().open(world))::run).start();
    Thread.sleep(3000);
    time("hjkl+-vb ", 300, rested);
    report(world, "cursor, zoom, view, backup", time("hjkl+-vb", 1000, answered));
    press('r', rested);
    time(" ", 30, rested);
    report(world, "undo of a sweep, until it is done", time("u", 30, rested));
    report(world, "a change of slip, and the cursor meanwhile", time("Shjklhjkl", 100, answered));
    press('h', rested);
    "<<<<<>>>>>>>>>"
        .chars()
        .limit(world.startsWith("maze") ? 14 : 8)
        .forEach(key -> typed.add(key));
    Thread.sleep(500);
    press('\r', answered);
    report(world, "cursor, zoom, view, during a run", time("hjkl+-v", 1000, answered));
    terminal.hangUp();
  }

  private double[] time(String keys, int count, Semaphore done) throws InterruptedException {
    double[] millis = new double[count];
    for (int i = 0; i < count; i++) {
      Thread.sleep(5 + random.nextInt(10));
      millis[i] = press(keys.charAt(random.nextInt(keys.length())), done);
    }
    Arrays.sort(millis);
    return millis;
  }

  private double press(char key, Semaphore done) throws InterruptedException {
    done.drainPermits();
    long began = System.nanoTime();
    typed.add((int) key);
    done.acquire();
    return (System.nanoTime() - began) / 1e6;
  }

  private static void report(String world, String keys, double[] millis) {
    double slow = millis[(int) Math.ceil(millis.length * 0.99) - 1];
    System.out.printf(
        Locale.ROOT, "| %s | %s | %.1f | %.1f |%n", world, keys, millis[millis.length / 2], slow);
  }

  @Override
  public Event next(long timeoutMillis) {
    if (busy && timeoutMillis == FOREVER) {
      busy = false;
      rested.release();
    }
    Event event = terminal.next(timeoutMillis);
    keyTaken |= event instanceof Event.Key;
    busy |= keyTaken;
    return event;
  }

  @Override
  public void show() {
    terminal.show();
    if (keyTaken) {
      keyTaken = false;
      answered.release();
    }
  }

  @Override
  public int read() {
    try {
      return typed.take();
    } catch (InterruptedException e) {
      return -1;
    }
  }

  @Override
  public void send(byte[] bytes) {}

  @Override
  public Look look() {
    return terminal.look();
  }

  @Override
  public Canvas frame() {
    return terminal.frame();
  }

  @Override
  public long millisUntilNextFrame() {
    return 0;
  }

  @Override
  public void putBack(List<Event> events) {
    terminal.putBack(events);
  }

  @Override
  public void wake() {
    terminal.wake();
  }

  @Override
  public Optional<String> readLine(
      String prompt, String initial, Function<String, List<String>> completions) {
    return terminal.readLine(prompt, initial, completions);
  }
}

package gridsweep.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Solution;
import gridsweep.ssh.limits.DaemonThreads;
import gridsweep.world.Worlds;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.sshd.client.SshClient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Loads a real {@code gridsweep serve} over loopback, and prints a Markdown table. It runs only
 * when named: {@code ./mvnw -q test -Dtest=ClassroomBenchmark}. It needs Linux, for the memory
 * figure.
 */
@Timeout(3600)
class ClassroomBenchmark {
  private static final int PLAYERS = Integer.getInteger("players", 200);
  private static final int SECONDS = Integer.getInteger("seconds", 30);
  private static final String WORK = System.getProperty("work", "sweep 1000000");
  private static final int RUSH_SECONDS = 60;
  private static final int HEAVY = 5;
  private static final long KEY_MILLIS = 500;

  /** Each of these changes the screen, whatever came before. */
  private static final String KEYS = "  b uv  o r";

  @TempDir Path folder;
  private final List<Typist> typists = new ArrayList<>();
  private final Queue<Long> latencies = new ConcurrentLinkedQueue<>();
  private final List<KeyPair> keys = new ArrayList<>();
  private final SshClient client = Student.client();
  private Process server;
  private int port;

  @Test
  void measure() throws Exception {
    // These are the launcher's options for a server.
    server = ServerProcess.start(folder, "-XX:+UseSerialGC -Xms750m -Xmn300m", PLAYERS + HEAVY);
    try (BufferedReader announcement = server.inputReader()) {
      port = Integer.parseInt(ServerProcess.find(announcement, "-p (\\d+)"));
      String code = ServerProcess.find(announcement, "Class code: (.*)");
      for (int i = 0; i < PLAYERS + HEAVY; i++) {
        Student student = new Student(client, port, "player" + i);
        keys.add(Student.newKey());
        assertThat(student.logIn(keys.get(i), code)).isTrue();
        typists.add(new Typist(student));
        typists.get(i).type(":world frozen-lake-8x8\r");
      }
      for (Typist typist : typists) {
        typist.awaitTheLab();
      }
      List<Typist> heavy = typists.subList(PLAYERS, PLAYERS + HEAVY);
      System.out.println(
          "| Load | Keys | Median | 99th percentile | Slowest | Cores used | Peak memory |");
      System.out.println("|---|---|---|---|---|---|---|");
      press(List.of(), SECONDS / 2);
      row(PLAYERS + " players", List.of(), SECONDS);
      row(PLAYERS + " players, and five solving `lake-100`", heavy, SECONDS);
      rush();
      System.out.printf(
          Locale.ROOT, "%nAnimation at 80×24: %.0f KB a second.%n", animation(heavy.get(0)));
    } finally {
      client.stop();
      server.destroy();
      server.waitFor();
    }
    assertThat(Files.readString(folder.resolve("log"))).doesNotContain("error");
  }

  /** Returns each key's time to its frame, in order of size. */
  private long[] press(List<Typist> heavy, int seconds) throws InterruptedException {
    latencies.clear();
    ScheduledExecutorService fingers = DaemonThreads.scheduler("fingers");
    for (int i = 0; i < PLAYERS; i++) {
      int offset = i;
      Typist typist = typists.get(i);
      LongFunction<String> key = turn -> "" + KEYS.charAt((int) (turn + offset) % KEYS.length());
      fingers.scheduleAtFixedRate(
          () -> typist.time(key), i * KEY_MILLIS / PLAYERS, KEY_MILLIS, MILLISECONDS);
    }
    for (Typist typist : heavy) {
      // A new lake needs its true values again, while the sweeps go on without a pause.
      AtomicLong seed = new AtomicLong();
      fingers.scheduleAtFixedRate(
          () -> typist.type(":world lake-100-" + seed.incrementAndGet() + "\r:" + WORK + "\r"),
          0,
          5000,
          MILLISECONDS);
    }
    Thread.sleep(seconds * 1000L);
    fingers.shutdown();
    heavy.forEach(typist -> typist.type(":world corridor\r"));
    Thread.sleep(2000);
    // A key that is still unanswered counts with the time that it has waited.
    typists.forEach(Typist::settle);
    return latencies.stream().mapToLong(Long::longValue).sorted().toArray();
  }

  /** Each player hands in a file within a minute, on a new connection, and plays on. */
  private void rush() throws IOException, InterruptedException {
    Solution truth = DynamicProgramming.solve(Worlds.builtIn("frozen-lake").model());
    ScheduledExecutorService students = Executors.newScheduledThreadPool(20);
    List<CompletableFuture<Long>> waits = new ArrayList<>();
    for (int i = 0; i < PLAYERS; i++) {
      int player = i;
      // Half of the files have a mistake that no search explains, which is the most work to check.
      String values =
          IntStream.range(0, truth.model().states())
              .mapToObj(
                  s ->
                      String.format(
                          Locale.ROOT, "%.4f", truth.value(s) * (1 + player % 2 * (s % 3) / 10.0)))
              .collect(Collectors.joining(" "));
      waits.add(
          CompletableFuture.supplyAsync(
              () -> handIn(player, values),
              CompletableFuture.delayedExecutor(
                  i * RUSH_SECONDS * 1000L / PLAYERS, MILLISECONDS, students)));
    }
    row(PLAYERS + " players, who all hand in a file within a minute", List.of(), RUSH_SECONDS);
    long[] millis = waits.stream().mapToLong(CompletableFuture::join).sorted().toArray();
    students.shutdown();
    System.out.printf(
        Locale.ROOT,
        "%nA verdict took %d ms at the median, and %d ms at most.%n",
        millis[PLAYERS / 2],
        millis[PLAYERS - 1]);
  }

  private long handIn(int player, String values) {
    long began = System.nanoTime();
    try (Student student = new Student(client, port, "player" + player)) {
      assertThat(student.logIn(keys.get(player))).isTrue();
      assertThat(student.command("submit hw1/values", values))
          .contains(player % 2 == 0 ? "Right" : "Wrong", "Recorded");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return (System.nanoTime() - began) / 1_000_000;
  }

  private void row(String load, List<Typist> heavy, int seconds)
      throws IOException, InterruptedException {
    long before = cpuMillis();
    long[] nanos = press(heavy, seconds);
    double cpu = (cpuMillis() - before) / (1000.0 * seconds);
    String peak;
    try (BufferedReader status =
        Files.newBufferedReader(Path.of("/proc/" + server.pid(), "status"))) {
      peak = ServerProcess.find(status, "VmHWM:\\s*(\\d+)");
    }
    System.out.printf(
        Locale.ROOT,
        "| %s | %,d | %.1f ms | %.1f ms | %.0f ms | %.2f | %d MB |%n",
        load,
        nanos.length,
        nanos[nanos.length / 2] / 1e6,
        nanos[nanos.length * 99 / 100] / 1e6,
        nanos[nanos.length - 1] / 1e6,
        cpu,
        Long.parseLong(peak) / 1024);
  }

  private long cpuMillis() {
    return server.info().totalCpuDuration().orElseThrow().toMillis();
  }

  /** Returns the kilobytes a second of a run in which every cell keeps changing. */
  private static double animation(Typist typist) throws InterruptedException {
    typist.type(":world teleport-grid\r:algorithm td0\r:speed 8\r\r");
    Thread.sleep(1000);
    long before = typist.bytes.get();
    Thread.sleep(5000);
    return (typist.bytes.get() - before) / 5000.0;
  }

  /** A player who notes when the first bytes after each key arrive: a frame is one packet. */
  private final class Typist extends OutputStream {
    private final Student student;
    private final Queue<Long> pressedAt = new ConcurrentLinkedQueue<>();
    private final AtomicLong bytes = new AtomicLong();
    private final CompletableFuture<Boolean> inTheLab = new CompletableFuture<>();
    private long turn;

    Typist(Student student) throws IOException {
      this.student = student.open(student.shell(), this);
    }

    /** The home screen moves by itself, so its frames would pass for answers. */
    void awaitTheLab() {
      inTheLab.orTimeout(Student.PATIENCE.toMillis(), MILLISECONDS).join();
    }

    void time(LongFunction<String> key) {
      pressedAt.add(System.nanoTime());
      type(key.apply(turn++));
    }

    void type(String keys) {
      try {
        student.type(keys);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public void write(byte[] frame, int offset, int length) {
      bytes.addAndGet(length);
      if (!inTheLab.isDone() && new String(frame, offset, length, UTF_8).contains("synchronous")) {
        inTheLab.complete(true);
      }
      settle();
    }

    void settle() {
      for (Long pressed = pressedAt.poll(); pressed != null; pressed = pressedAt.poll()) {
        latencies.add(System.nanoTime() - pressed);
      }
    }

    @Override
    public void write(int oneByte) {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }
  }
}

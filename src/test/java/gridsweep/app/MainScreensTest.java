package gridsweep.app;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.progress.PlayerProgress;
import org.junit.jupiter.api.Test;

/** Each main screen, exactly as a player sees it at 80×24. */
class MainScreensTest {
  private static TestPlayer atHome() {
    return TestPlayer.atHome(PlayerProgress.inMemory("you", 1));
  }

  private static void assertShows(TestPlayer player, String expected) {
    assertThat(player.lines())
        .as(player::screen)
        .containsExactlyElementsOf(expected.lines().toList());
  }

  @Test
  void home() {
    assertShows(
        atHome(),
        """
        ╭ value iteration, sweep 41 ───────────────────────────────────────────────────╮
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                          ★   │
        │                                                                              │
        ╰ 0              1 ────────────────────────────────────────────────────────────╯

                     Learn dynamic programming and Monte Carlo by playing.


              ► Play         Lesson 1: Reward and return

                Campaign     0 of 44 lessons · ★ 0 of 132

                Challenges   Endless puzzles · today's: Schedule, level 3

                Free lab     Any algorithm on any world, one backup at a time



         Enter play  ↑↓ choose  : command  q quit  ? help
        """);
  }

  @Test
  void lessonMap() {
    assertShows(
        atHome().press("Down", "Enter"),
        """
         Campaign                                          0 of 44 lessons · ★ 0 of 132

          First steps            [1]────(2)────(3)────(4)────(5)────(6)────(7)
                                 next   ···    ···    ···    ···    ···    ···
          Prediction             (8)────(9)────(10)───(11)───(12)───(13)
                                 ···    ···    ···    ···    ···    ···
          Policy iteration       (14)───(15)───(16)───(17)───(18)───(19)
                                 ···    ···    ···    ···    ···    ···
          Value iteration        (20)───(21)───(22)───(23)───(24)───(25)
                                 ···    ···    ···    ···    ···    ···
          The order of backups   (26)───(27)───(28)───(29)───(30)───(31)
                                 ···    ···    ···    ···    ···    ···
          Monte Carlo            (32)───(33)───(34)───(35)───(36)───(37)───(38)
                                 ···    ···    ···    ···    ···    ···    ···
          Beyond                 (39)───(40)───(41)───(42)───(43)───(44)
                                 ···    ···    ···    ···    ···    ···
        ╭ Lesson 1: Reward and return ─────────────────────────────────────────────────╮
        │ Each move pays a reward, and the return is their sum. Whoever makes the      │
        │ moves is called the agent: it wants the largest return, and the shortest way │
        │ does not always earn it.                                                     │
        │                                                                              │
        ╰ not played yet ──────────────────────────────────────────────────────────────╯

         Enter play  ←↑↓→ choose  : command  Esc back  q quit  ? help
        """);
  }

  @Test
  void lesson() {
    assertShows(
        atHome().enter("lesson return").press("Down"),
        """
         Lesson 1  Reward and return                                                ★★★
        ╭ rewards ─────────────────────────────────╮╭ task 1 of 2 ─────────────────────╮
        │                                          ││ You are the @. Walk to the goal  │
        │                                          ││ ★ with the arrow keys. Every     │
        │                                          ││ move pays a reward, shown on the │
        │       -1    -1          -1    -1    -1   ││ cell that you step onto. Here    │
        │                                          ││ they are all -1, so make few     │
        │▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀ ││ moves.                           │
        │                                          ││                                  │
        │ -1          -1    -1    -1          -1   ││ rewards so far: -1               │
        │                                          ││                                  │
        │▀▀▀▀▀       ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀       ▀▀▀▀▀ ││                                  │
        │    ∘                                     ││                                  │
        │ -1          -1          -1           ★   ││                                  │
        │                                    goal  ││                                  │
        │▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀       ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀ ││                                  │
        │                                          ││                                  │
        │ -1    -1    -1          -1    -1    -1   ││                                  │
        │  @                                       ││                                  │
        │▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀ ││                                  │
        │                                          ││                                  │
        ╰──────────────────────────────────────────╯╰──────────── :show  :skip  :free ─╯
         Went ↓ to 3,0, reward -1. Return so far -1.
         ←↑↓→ move  i hint  r retry  d definitions  : command  Esc back  q quit  ? help
        """);
  }

  @Test
  void lab() {
    assertShows(
        TestPlayer.in("four-by-three").press("Space", "Space", "b"),
        """
         4×3 world  value iteration · synchronous · γ 1 · slip 0.20         sweep 2 + 1
        ╭ values ────────────────────────────────╮╭ next backup: 0,1 ──────────────────╮
        │                                        ││     p   to     r γ·v(to)      q    │
        │       •  ┌      ►┐        •            ││ ↑ .80  0,1 -0.04  -0.080 -0.037    │
        │                                        ││   .10  0,0 -0.04  -0.080           │
        │ -0.120    -0.080     0.752     1.00    ││   .10  0,2 -0.04   0.752           │
        │   ↓→         →         →       exit    ││ → .80  0,2 -0.04   0.752  0.546    │
        │          └       ┘                     ││   .20  0,1 -0.04  -0.080           │
        │▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ││ ↓ .80  0,1 -0.04  -0.080 -0.037    │
        │                                        ││   .10  0,2 -0.04   0.752           │
        │                                        ││   .10  0,0 -0.04  -0.080           │
        │ -0.080              -0.080     -1.00   ││ ←     mean -0.04  -0.080 -0.120    │
        │    ↓                   ↑       exit    ││ v ← max q = 0.546, was -0.080      │
        │                                        │╰────────────────────────────────────╯
        │▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ │╭ true error: 0.9478 ────────────────╮
        │ S                                      ││    1┤⠉⠉⠉⠉⠉⠉⠉⠉⠉⠉⠉⠉⠉⠉⠉⠉⠉⠉⠉⠉⠉⠉⠉⠉⠉⠉⠉⠉⠉⠉│
        │                                        ││     │                              │
        │ -0.080    -0.080    -0.080    -0.080   ││0.001┤                              │
        │   ←↕→       ←↕→       ←↕→        ↓     ││     │                              │
        │                                        ││ 1e-6┤                              │
        │▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ││      0           backups     20  23│
        ╰ -1              1 ─────────────────────╯╰────────────────────────────────────╯
         Backed up 0,0: -0.08 became -0.12.
         Space sweep  b backup  Enter run  u undo  o order  a algorithm  p play  ? help
        """);
  }

  @Test
  void play() {
    assertShows(
        TestPlayer.in("frozen-lake").enter("seed 1").press("p", "Down"),
        """
         Frozen lake 4×4  you play · γ 0.99 · slip 0.67              episode 1 · move 1
        ╭ estimates ─────────────────────────────╮╭ return so far 0 ───────────────────╮
        │                                        ││ #  meant  went    reward           │
        │ S                                      ││ 1  ↓      ← slip       0           │
        │    @         ·         ·         ·     ││                                    │
        │                                        ││                                    │
        │▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ││                                    │
        │                                        ││                                    │
        │    ·         ○         ·         ○     ││                                    │
        │            hole                hole    ││                                    │
        │▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ │╰────────────────────────────────────╯
        │                                        │╭ 0,0: no return yet ────────────────╮
        │    ·         ·         ·         ○     ││ No estimate until an episode that  │
        │                                hole    ││ came by here is over.              │
        │▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ││ The best play expects 0.542.       │
        │                                        ││                                    │
        │    ○         ·         ·         ★     ││                                    │
        │  hole                          goal    ││                                    │
        │▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ││                                    │
        │                                        ││                                    │
        ╰────────────────────────────────────────╯╰────────────────────────────────────╯
         0,0    ↑  →  ↓  ←
         Meant ↓, went ← and bumped at 0,0, reward 0. Return so far 0.
         ←↑↓→ move  u undo  p autopilot  f fog  v view  Esc back  q quit  ? help
        """);
  }

  @Test
  void variance() {
    assertShows(
        TestPlayer.in("frozen-lake").enter("seed 1", "policy optimal", "variance"),
        """
         Frozen lake 4×4  first-visit optimal · γ 0.99 · slip 0.67     100,000 episodes
        ╭ 0,0: 4 seeds, and one's 95% interval ────╮╭ their error ─────────────────────╮
        │0.658┤                                    ││● σ/√N  ▲ measured                │
        │     │                                    ││ 0.036┤⢍⢣            ┊±0.01       │
        │     │                                    ││      │ ⠑⣟⡑⣄         ┊            │
        │     │                                    ││      │   ⠈⠢⣱ ⢠      ┊            │
        │     │                                    ││      │     ⠈⠷⡁⢣     ┊            │
        │  0.6┤⢰⢄                                  ││  0.01┤       ⠈⠙⣆    ┊            │
        │     │⡎⠈⢆⢀                                ││      │         ⢱⠑⢄  ┊            │
        │     │⠁ ⠸⡜⠣⡀                              ││      │         ⠸⡄⢀⠑⡤⡀            │
        │     │   ⠁ ⢱⢣⠤⡀ ⡀                         ││      │          ⠸⡜⣤⠳⡈⠢⡀          │
        │     │   ⢠⠳⠋⠎⢢⠱⣪⠻⣢                        ││      │           ⠁⠁ ⢣⡆⠈⠢⡄        │
        │ 0.55┤⢀⢄⢰⢡⠢⣀⢦⠎⠙⠁⠣⣣⢣⣤⣤⣔⡔⡲⣒⣢⢢⢤⣠⣤⡤⣤⣀⣀⣀⣀⣀⣀⣀⣀⣀⣀││      │              ⠈⢱⣀⢧⠻⡑⢄      │
        │     │⠎⠈⠇⡎╌╌╌╌╌╌⢠⠈⠓⢁⠵⢲⠯⠭⠭⠚⠉⠉⠉⠉⠉╌⠈⠉⠉⠉⠉⠉⠁⠉⠉⠉││      │              ┊⠘⠉⠈ ⡇ ⠑⢄    │
        │     │⢀⡀⣤⠃   ⡔⢄⠔⠃⠧⠊⠁            true 0.542││      │              ┊    ⠸⡀  ⠑⡦⡀ │
        │     │⢾⣿⠙⠢⡠⠔⠊                             ││ 0.001┤              ┊     ⡇⢀⣀⡸⠸⡈●│
        │  0.5┤⢸⠃                                  ││      │              ┊     ⢸⡎ ⠁ ⢱ │
        │ 0.49┤⡇                                   ││5.2e-4┤              ┊     ⠈    ⠈▲│
        │      100           episodes          100k││       100      episodes      100k│
        ╰──────────────────────────────────────────╯╰──────────────────────────────────╯
         One return has σ 0.3077, so ±0.01 takes 3,640 episodes (180,000 moves).
         With the model, sweeps get every cell that close in 4,278 lookups.
         After 100,000 episodes the seeds are typically 5.7e-4 off.
         t table  : command  Esc back  q quit  ? help
        """);
  }

  @Test
  void race() {
    assertShows(
        TestPlayer.in("four-by-three").enter("race synchronous in-place", "sweep 5"),
        """
         4×3 world  race · value iteration · γ 1 · slip 0.20             545 operations
        ╭►● synchronous ───────────────────────╮╭ ▲ in-place ──────────────────────────╮
        │  0.566    0.817    0.906     1.00    ││  0.640    0.842    0.916     1.00    │
        │    →        →        →       exit    ││    →        →        →       exit    │
        │ ▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀  ││ ▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀  │
        │  0.226             0.627    -1.00    ││  0.519             0.657    -1.00    │
        │    ↑                 ↑       exit    ││    ↑                 ↑       exit    │
        │ ▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀  ││ ▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀  │
        │  -0.200   0.167    0.382    0.083    ││  0.428    0.470    0.565    0.344    │
        │ S  ↑        →        ↑        ←      ││ S  ↑        →        ↑        ←      │
        │ ▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀  ││ ▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀  │
        ╰ -1              1 ───────────────────╯╰ -1              1 ───────────────────╯
        ╭ true error against work ─────────────────────────────────────────────────────╮
        │● synchronous  ▲ in-place                                                     │
        │   1┤⠉⠉⠉⠉⠉⠉⠉⠉⠑⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠢⠤⠤⠤⠤⢔⣒⣒⡒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠢⠤⠤⠤⠤⠤⠤●│
        │    │                                                    ⠱⡀                   │
        │    │                                                     ⢣⣀⣀⣀⣀⣀              │
        │    │                                                           ⠉⠒⠢⢄⡀         │
        │    │                                                               ⠈⠉⠒⠤⢄⡀    │
        │0.28┤                                                                    ⠈⠑⠒⠤▲│
        │     0           100          200   operations           400          500  545│
        ╰──────────────────────────────────────────────────────────────────────────────╯
         After 545 operations each. Closest: in-place, off by 0.2768.
         Space sweep  Enter run  M unit  Tab lane  o order  t table  Esc back  ? help
        """);
  }

  @Test
  void editor() {
    assertShows(
        TestPlayer.in("four-by-three").press("e", "Right"),
        """
         4×3 world  editing tiles · value iteration · synchronous · γ 1         sweep 0
        ╭ values ────────────────────────────────╮╭ paint 0,1 ─────────────────────────╮
        │                                        ││► 1 wall    blocks the way          │
        │          ┏       ┓                     ││  2 floor   open ground             │
        │          ┃       ┃                     ││  3 start   episodes begin here     │
        │    0     ┃   0   ┃     0         0     ││  4 goal    pays, and ends it       │
        │   ←↕→    ┃  ←↕→  ┃    ←↕→      exit    ││  5 hole    ends the episode        │
        │          ┗       ┛                     ││  6 reward  pays on every entry     │
        │▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ││  7 exit    one action: paid exit   │
        │                                        ││  8 cliff   back to the start       │
        │                                        ││                                    │
        │    0                   0         0     ││ Digit, drag or Shift-arrow: paint  │
        │   ←↕→                 ←↕→      exit    ││ $ reward  # value  z size  F fill  │
        │                                        │╰────────────────────────────────────╯
        │▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ │╭ true error: 1 ─────────────────────╮
        │ S                                      ││ The largest distance from the true │
        │                                        ││ values is charted here as the run  │
        │    0         0         0         0     ││ goes.                              │
        │   ←↕→       ←↕→       ←↕→       ←↕→    ││                                    │
        │                                        ││                                    │
        │▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ││                                    │
        ╰────────────────────────────────────────╯╰────────────────────────────────────╯
         Paint tiles. The values stay, so you can watch each change spread.
         x paint  Tab arrows  W save  u undo  Space sweep  b backup  Esc back  ? help
        """);
  }

  @Test
  void help() {
    assertShows(
        TestPlayer.in("frozen-lake").press("?"),
        """
        ╭ help ────────────────────────────────────────────────────────────────────────╮
        │ Run                      Change                   Open                       │
        │ Space sweep or episode   o   order of backups     p play by hand             │
        │ b     backup or move     a A algorithm            e editor                   │
        │ Enter run or pause       g G discount γ           C compare with the truth   │
        │ < >   slower, faster     s S slip                 P policy rounds            │
        │ u     undo               w   world                c where a policy changes   │
        │ U     redo                                        R race the orders          │
        │ [ ]   earlier, later     Look                     D backup diagram           │
        │ r     reset              v V   view: q, errors…                              │
        │                          ←↑↓→  cursor; also hjkl  Everywhere                 │
        │                          HJKL  leap               : type a command           │
        │                          + - 0 zoom, or fit       ? help                     │
        │                          Tab   hide the panels    q quit                     │
        │                                                                              │
        │ Marks  gains are blue, losses orange                                         │
        │ ►   next backup          ←↕→ all best moves       S   start                  │
        │ •   a cell it reads      ┘ ┼ the same, in short   ★ ○ goal, hole             │
        │ ✓   just backed up       @ ∘ agent, its path      ■ ▼ end, cliff             │
        │ Δ   action changed       ✗   a mistake            ·   no value yet           │
        │                                                                              │
        ╰───────────────────────────────────────────────────────────────────── ↓ more ─╯

         ←↑↓→ scroll  Space page  : command  Esc back
        """);
  }
}

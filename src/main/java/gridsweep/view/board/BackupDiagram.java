package gridsweep.view.board;

import gridsweep.command.Numbers;
import gridsweep.solver.Backup;
import gridsweep.solver.Backup.Choice;
import gridsweep.solver.Backup.Term;
import gridsweep.solver.Model;
import gridsweep.solver.Ties;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.Rect;
import gridsweep.view.canvas.Widget;
import gridsweep.view.theme.Role;
import gridsweep.world.Actions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A backup as Sutton & Barto draw it (§3.5): the state, its actions as dots, and their successors,
 * with the numbers of this moment. Short of width, only the best action shows its successors.
 */
public record BackupDiagram(Model model, Backup backup, String title) implements Widget {
  private static final int NARROWEST = 6;
  private static final int WIDEST = 18;

  /** The rows of the tree when each number has a row of its own. */
  private static final int FULL_HEIGHT = 10;

  @Override
  public void draw(Canvas canvas) {
    Canvas inside = canvas.box(title);
    String rule = backup.maximises() ? "max q" : "Σ π·q";
    String arrow = canvas.theme().look().unicode() ? " ← " : " := ";
    String result =
        " v"
            + arrow
            + rule
            + " = "
            + number(backup.after())
            + ", was "
            + number(backup.before())
            + " ";
    canvas.text(1, canvas.height() - 1, Line.of(result, Role.STRONG).fit(canvas.width() - 2));
    List<Choice> choices =
        backup.choices().stream().filter(each -> backup.maximises() || each.weight() > 0).toList();
    boolean tall = inside.height() >= FULL_HEIGHT;
    Canvas tree =
        inside.region(
            0, tall ? (inside.height() - FULL_HEIGHT) / 2 : 0, inside.width(), FULL_HEIGHT);
    if (tall) {
      tree.textCentred(
          0, Line.of("○ ", Role.WARNING).then(model.stateName(backup.state()), Role.STRONG));
    }
    drawActions(tree.region(0, tall ? 1 : 0, tree.width(), FULL_HEIGHT), choices, tall);
  }

  private void drawActions(Canvas canvas, List<Choice> choices, boolean tall) {
    int leaves = choices.stream().mapToInt(choice -> choice.terms().size()).sum();
    int slot = leafWidth(choices.stream().flatMap(choice -> choice.terms().stream()).toList());
    int dotWidth =
        choices.stream().mapToInt(choice -> dot(choice, tall).width() + 1).max().orElse(0);
    boolean whole =
        choices.stream().mapToInt(choice -> Math.max(dotWidth, slot * choice.terms().size())).sum()
            <= canvas.width();
    List<Choice> shown =
        most(
            choices,
            canvas.width() / Math.max(NARROWEST + 1, Math.min(dotWidth, WIDEST)),
            Choice::q);
    Choice best = shown.stream().max(Comparator.comparingDouble(Choice::q)).orElseThrow();
    List<Integer> widths = new ArrayList<>();
    for (Choice choice : shown) {
      widths.add(whole ? Math.max(dotWidth, slot * choice.terms().size()) : 1);
    }
    int width = Math.min(canvas.width(), WIDEST * Math.max(leaves, 2));
    List<Rect> columns = share(width, widths, (canvas.width() - width) / 2);
    int root =
        (canvas.width() - (tall ? Line.of(model.stateName(backup.state())).width() + 2 : 1)) / 2;
    List<Integer> dots =
        IntStream.range(0, shown.size())
            .mapToObj(i -> start(columns.get(i), dot(shown.get(i), tall)))
            .toList();
    drawBranches(canvas, Math.max(0, root), dots, Role.BORDER);
    if (!tall) {
      canvas.text(root, 0, "○", Role.WARNING);
    }
    int below = tall ? 3 : 2;
    for (int i = 0; i < shown.size(); i++) {
      Choice choice = shown.get(i);
      Rect column = columns.get(i);
      Role role = decides(choice) ? Role.ACCENT : Role.DIM;
      centre(canvas, column, 1, dot(choice, tall));
      if (tall) {
        centre(canvas, column, 2, Line.of(number(choice.q()), role));
      }
      if (whole || choice.equals(best)) {
        Rect room = whole ? column : canvas.area();
        drawLeaves(
            canvas.region(room.x(), below, room.width(), FULL_HEIGHT),
            dots.get(i) - room.x(),
            choice,
            tall);
      }
    }
    if (shown.size() < choices.size()) {
      canvas.textRight(tall ? -1 : 0, "+" + (choices.size() - shown.size()) + " more", Role.DIM);
    }
  }

  private boolean decides(Choice choice) {
    return !backup.maximises()
        || IntStream.of(Ties.best(model, (s, a) -> backup.choices().get(a).q(), backup.state(), 0))
            .anyMatch(action -> action == choice.action());
  }

  private Line dot(Choice choice, boolean tall) {
    String weight = backup.maximises() ? "" : " " + chance(choice.weight());
    return Line.of(
            "● " + Actions.symbol(model, backup.state(), choice.action()),
            decides(choice) ? Role.ACCENT : Role.DIM)
        .then(weight, Role.DIM)
        .then(tall ? "" : " " + number(choice.q()), Role.PLAIN);
  }

  private int leafWidth(List<Term> terms) {
    int widest = terms.stream().mapToInt(term -> Line.of(name(term)).width()).max().orElse(0);
    return Math.min(WIDEST, Math.max(NARROWEST, widest) + 1);
  }

  private String name(Term term) {
    return term.next() == Model.END ? "end" : model.stateName(term.next());
  }

  private void drawLeaves(Canvas canvas, int from, Choice choice, boolean tall) {
    int fit = Math.max(1, canvas.width() / leafWidth(choice.terms()));
    boolean cut = choice.terms().size() > fit && fit > 1;
    List<Term> terms = most(choice.terms(), cut ? fit - 1 : fit, Term::probability);
    int count = terms.size() + (cut ? 1 : 0);
    int width = Math.min(canvas.width(), count * Math.max(leafWidth(terms), WIDEST * 2 / 3));
    int left = Math.max(0, Math.min(canvas.width() - width, from - (width - 1) / 2));
    List<Rect> columns = new Rect(left, 0, width, 1).splitColumns(count);
    drawBranches(
        canvas,
        from,
        columns.stream().map(BackupDiagram::middle).toList(),
        decides(choice) ? Role.ACCENT : Role.BORDER);
    for (int i = 0; i < terms.size(); i++) {
      Term term = terms.get(i);
      Line p = Line.of(chance(term.probability()));
      Line r = GraphView.reward(term.reward());
      Line circle = Line.of(model.ends(term.next()) ? "■" : "○", Role.WARNING);
      Line value = Line.of(number(term.nextValue()), Role.STRONG);
      List<Line> lines =
          tall
              ? List.of(p, r, circle, Line.of(name(term)), value)
              : List.of(
                  p.then(" ", Role.PLAIN).then(r), circle.then(name(term), Role.PLAIN), value);
      for (int y = 0; y < lines.size(); y++) {
        centre(canvas, columns.get(i), 1 + y, lines.get(y));
      }
    }
    if (cut) {
      centre(
          canvas,
          columns.get(count - 1),
          1,
          Line.of(String.valueOf(choice.terms().size() - terms.size()), Role.DIM));
      centre(canvas, columns.get(count - 1), 2, Line.of("more", Role.DIM));
    }
  }

  /** Joins a point above the top row to some points below it. */
  private static void drawBranches(Canvas canvas, int from, List<Integer> tops, Role role) {
    int first = Math.min(from, tops.get(0));
    int last = Math.max(from, tops.get(tops.size() - 1));
    for (int x = first; x <= last; x++) {
      int arms =
          (x > first ? 1 : 0)
              + (x < last ? 2 : 0)
              + (x == from ? 4 : 0)
              + (tops.contains(x) ? 8 : 0);
      canvas.put(x, 0, "   ─ ╯╰┴ ╮╭┬│┤├┼".charAt(arms), canvas.theme().style(role));
    }
  }

  /** Cuts a width into columns in proportion to some weights. */
  private static List<Rect> share(int width, List<Integer> weights, int left) {
    int total = weights.stream().mapToInt(weight -> weight).sum();
    List<Rect> columns = new ArrayList<>();
    int before = 0;
    for (int weight : weights) {
      int from = width * before / total;
      before += weight;
      columns.add(new Rect(left + from, 0, width * before / total - from, 1));
    }
    return columns;
  }

  /** Returns the largest few, in their own order. */
  private static <T> List<T> most(List<T> all, int count, ToDoubleFunction<T> size) {
    return IntStream.range(0, all.size())
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -size.applyAsDouble(all.get(i))))
        .limit(Math.max(1, count))
        .sorted()
        .map(all::get)
        .toList();
  }

  private static int middle(Rect column) {
    return column.x() + (column.width() - 1) / 2;
  }

  private static void centre(Canvas canvas, Rect column, int y, Line line) {
    canvas.text(start(column, line), y, line.fit(column.width()));
  }

  private static int start(Rect column, Line line) {
    return Math.max(column.x(), middle(column) - (line.width() - 1) / 2);
  }

  private static String chance(double probability) {
    return probability == 1 ? "1" : Numbers.fit(probability, 3);
  }

  private static String number(double value) {
    return Numbers.fit(value, NARROWEST);
  }
}

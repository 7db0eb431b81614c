package gridsweep.lab.run;

import gridsweep.command.Numbers;
import gridsweep.lab.run.Inspection.TableLine;
import gridsweep.solver.Backup;
import gridsweep.solver.Backup.Choice;
import gridsweep.solver.Backup.Term;
import gridsweep.solver.Model;
import gridsweep.solver.Ties;
import gridsweep.world.Actions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Lays a Bellman backup out as a table, with as many of its outcomes as there is room for. */
public final class BackupTable {
  private static final int WIDTH = 6;

  /** Marking more cells than this as read would only hide the board. */
  private static final int MAX_MARKED = 40;

  private final Model model;
  private final Backup backup;
  private final List<Choice> choices;
  private final Set<Integer> best;
  private final boolean stochastic;

  public BackupTable(Model model, Backup backup) {
    this(model, backup, each -> backup.maximises() || each.weight() > 0);
  }

  private BackupTable(Model model, Backup backup, Predicate<Choice> shown) {
    this.model = model;
    this.backup = backup;
    this.choices = backup.choices().stream().filter(shown).toList();
    this.best =
        backup.maximises()
            ? Arrays.stream(
                    Ties.best(model, (s, a) -> backup.choices().get(a).q(), backup.state(), 0))
                .boxed()
                .collect(Collectors.toSet())
            : Set.of();
    this.stochastic = choices.stream().anyMatch(each -> each.terms().size() > 1);
  }

  /** Returns the table of one action's part in a backup. */
  public static BackupTable ofAction(Model model, Backup backup, int action) {
    return new BackupTable(model, backup, each -> each.action() == action);
  }

  /** Says what a backup did to a state. */
  public static String outcome(Model model, int state, double before, double after) {
    String change =
        after == before
            ? "it stays at " + Numbers.brief(after)
            : Numbers.brief(before) + " became " + Numbers.brief(after);
    return "Backed up " + model.stateName(state) + ": " + change + ".";
  }

  public Inspection inspection(String title, int room) {
    String rule = backup.maximises() ? "max q" : "Σ π·q";
    String result =
        "v ← " + rule + " = " + number(backup.after()) + ", was " + number(backup.before());
    return inspection(title, room, "γ·v(to)", List.of(result));
  }

  /** Returns the table with another name for the discounted value, and another conclusion. */
  public Inspection inspection(String title, int room, String onward, List<String> conclusion) {
    if (choices.isEmpty()) {
      return Inspection.terminal(title);
    }
    Set<Integer> reads =
        choices.stream()
            .flatMap(choice -> choice.terms().stream())
            .map(Term::next)
            .filter(next -> next != Model.END)
            .collect(Collectors.toSet());
    return new Inspection(
            title,
            cells("", "π", "p", "to", "r", onward, "q"),
            rows(Math.max(2, room)),
            conclusion,
            reads.size() <= MAX_MARKED ? reads : Set.of())
        .with(backup);
  }

  private List<TableLine> rows(int room) {
    List<Choice> ranked =
        choices.stream().sorted(Comparator.comparingDouble(Choice::q).reversed()).toList();
    List<Choice> shown = ranked.subList(0, ranked.size() <= room ? ranked.size() : room - 1);
    int spare = room - ranked.size();
    List<Choice> opened = new ArrayList<>();
    for (Choice choice : shown) {
      if (choice.terms().size() - 1 <= Math.max(0, spare)) {
        spare -= choice.terms().size() - 1;
        opened.add(choice);
      }
    }
    List<TableLine> rows = new ArrayList<>();
    for (Choice choice : choices) {
      if (shown.contains(choice)) {
        rows.addAll(opened.contains(choice) ? outcomes(choice) : List.of(mean(choice)));
      }
    }
    if (shown.size() < ranked.size()) {
      String more = "+" + (ranked.size() - shown.size());
      rows.add(new TableLine(cells(more, "", "", "more", "", "", ""), false));
    }
    return rows;
  }

  private List<TableLine> outcomes(Choice choice) {
    List<TableLine> rows = new ArrayList<>();
    for (Term term : choice.terms()) {
      String to = term.next() == Model.END ? "end" : model.stateName(term.next());
      String p = chance(term.probability());
      rows.add(row(choice, rows.isEmpty(), p, to, term.reward(), term.nextValue()));
    }
    return rows;
  }

  private TableLine mean(Choice choice) {
    return row(choice, true, "", "mean", mean(choice, Term::reward), mean(choice, Term::nextValue));
  }

  private static double mean(Choice choice, ToDoubleFunction<Term> of) {
    return choice.terms().stream().mapToDouble(t -> t.probability() * of.applyAsDouble(t)).sum();
  }

  private TableLine row(
      Choice choice, boolean first, String p, String to, double reward, double next) {
    String paid = Numbers.brief(reward);
    return new TableLine(
        cells(
            first ? Actions.symbol(model, backup.state(), choice.action()) : "",
            first ? chance(choice.weight()) : "",
            p,
            to,
            paid.length() <= 5 ? paid : Numbers.fit(reward, 5),
            number(model.gamma() * next),
            first ? number(choice.q()) : ""),
        best.contains(choice.action()));
  }

  private List<String> cells(String action, String weight, String p, String... rest) {
    List<String> cells = new ArrayList<>(List.of(action));
    if (!backup.maximises()) {
      cells.add(weight);
    }
    if (stochastic) {
      cells.add(p);
    }
    cells.addAll(List.of(rest));
    return cells;
  }

  private static String chance(double probability) {
    return probability == 1 ? "1" : Numbers.fit(probability, 3);
  }

  public static String number(double value) {
    return Numbers.fit(value, WIDTH);
  }
}

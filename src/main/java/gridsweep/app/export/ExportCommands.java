package gridsweep.app.export;

import gridsweep.app.lab.CellFormat;
import gridsweep.app.lab.LabPage;
import gridsweep.app.lab.PageContext;
import gridsweep.app.lab.RunPage;
import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.lab.Lab;
import gridsweep.lab.Saving;
import gridsweep.view.board.BoardPanels;
import gridsweep.view.figure.Figure;
import gridsweep.view.figure.FigurePanel;
import gridsweep.view.theme.Look;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The commands that write the page on show into a file. */
public record ExportCommands(Lab lab, Supplier<LabPage> page, Supplier<Look> terminal) {
  private static final CellFormat FOR_READERS = new CellFormat(3, true);
  private static final CellFormat FOR_PROGRAMS = new CellFormat(10, false);
  private static final Set<String> FORMATS = Set.of("csv", "md", "tex", "svg");

  /** A chart is CSV under any other name, but under these it would be a file that cannot open. */
  private static final Set<String> OTHER_FORMATS =
      Set.of(
          "png", "jpg", "jpeg", "gif", "pdf", "eps", "html", "json", "xls", "xlsx", "ods", "docx");

  public List<Command> rows() {
    return Stream.of(
            Command.of("export FILE…", "Write this view as .csv, .md, .tex or .svg", this::view),
            Command.of("chart FILE…", "Write the chart as .svg, or its data as .csv", this::chart),
            Command.of("frames FILE…", "Write a numbered .svg for each sweep so far", this::frames),
            Command.of("history FILE…", "Write what you did here as a script", this::history))
        .map(lab::afterReplay)
        .toList();
  }

  private String view(Arguments arguments) {
    Saving file = Saving.read(arguments);
    String format = format(file, FORMATS::contains);
    String text =
        format.equals("svg")
            ? svg(page.get(), page.get().figure())
            : table(format, page.get().table(format.equals("csv") ? FOR_PROGRAMS : FOR_READERS));
    return file.write(lab.context(), "export", text);
  }

  private String chart(Arguments arguments) {
    Saving file = Saving.read(arguments);
    String format = format(file, name -> !OTHER_FORMATS.contains(name));
    LabPage.PageChart chart =
        page.get()
            .chart()
            .orElseThrow(
                () -> new CommandException("This view has no chart. export FILE writes the view."));
    String text =
        format.equals("svg") ? svg(page.get(), chart.panels()) : table(format, chart.points());
    return file.write(lab.context(), "chart", text);
  }

  private static String format(Saving file, Predicate<String> allowed) {
    String format = StringUtils.substringAfterLast(file.name().toLowerCase(Locale.ROOT), '.');
    if (!allowed.test(format)) {
      throw new CommandException("End the file's name in .csv, .md, .tex or .svg.");
    }
    return format;
  }

  private String table(String format, List<List<String>> rows) {
    return lab.prepared(
        "laying out the table",
        () ->
            switch (format) {
              case "md" -> TableFormats.markdown(rows);
              case "tex" -> LatexTable.of(rows);
              default -> TableFormats.csv(rows);
            });
  }

  private String svg(LabPage shown, List<FigurePanel> panels) {
    List<String> parts = new ArrayList<>(shown.description());
    parts.add(shown.position().replace("► ", ""));
    parts.removeIf(String::isEmpty);
    return new Figure(
            shown.figureTitle().orElse(lab.world().title()), String.join(" · ", parts), panels)
        .svg(terminal.get().darkFigures());
  }

  private String frames(Arguments arguments) {
    RunPage run = new RunPage(PageContext.offScreen(lab));
    return new Frames(lab, run::heatmap, map -> svg(run, BoardPanels.of(map)))
        .write(Saving.read(arguments));
  }

  private String history(Arguments arguments) {
    String script = String.join("\n", lab.history()) + "\n";
    return Saving.read(arguments).write(lab.context(), "history", script);
  }
}

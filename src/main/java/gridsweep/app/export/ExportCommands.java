package gridsweep.app.export;

import gridsweep.app.lab.RunCells;
import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.lab.BoardTable;
import gridsweep.lab.Lab;
import gridsweep.lab.ReadingCommands;
import gridsweep.lab.Saving;
import gridsweep.view.board.Viewport;
import gridsweep.view.canvas.Picture;
import gridsweep.view.canvas.Svg;
import gridsweep.view.theme.Look;
import gridsweep.world.board.Board;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The commands that write what the lab shows into files. */
public final class ExportCommands {
  private static final int PRINTED_DECIMALS = 3;
  private static final int CSV_DECIMALS = 10;

  private final Lab lab;

  public ExportCommands(Lab lab) {
    this.lab = lab;
  }

  public List<Command> rows() {
    return Stream.of(
            Command.of("export FILE…", "Write this view as .csv, .md, .tex or .svg", this::view),
            Command.of("chart FILE…", "Write the chart's data as CSV", this::chart),
            Command.of("history FILE…", "Write what you did here as a script", this::history))
        .map(lab::afterReplay)
        .toList();
  }

  private String view(Arguments arguments) {
    Saving file = Saving.read(arguments);
    String name = file.name().toLowerCase(Locale.ROOT);
    String text =
        switch (name.substring(name.lastIndexOf('.') + 1)) {
          case "csv" -> TableFormats.csv(table(CSV_DECIMALS));
          case "md" -> TableFormats.markdown(table(PRINTED_DECIMALS));
          case "tex" -> TableFormats.latex(table(PRINTED_DECIMALS));
          case "svg" -> picture();
          default -> throw new CommandException("End the file's name in .csv, .md, .tex or .svg.");
        };
    return file.write(lab.host().documents(), "export", text);
  }

  private List<List<String>> table(int decimals) {
    return BoardTable.of(
        lab.world().board(), ReadingCommands.text(lab.trial(), lab.views().current(), decimals));
  }

  private String picture() {
    Board board = lab.world().board();
    RunCells cells = new RunCells(lab);
    String title = lab.world().title() + ": " + lab.views().current().title();
    return Svg.of(
        Picture.of(
            cells.heatmap(new Viewport(), title),
            Math.max(44, Math.min(240, 9 * board.layers() * board.columns() + 8)),
            Math.max(board.needsLabels() ? 24 : 6, Math.min(100, 4 * board.rows() + 2)),
            new Look(Look.Colours.TRUE, true, true)));
  }

  private String chart(Arguments arguments) {
    lab.trial().measureIfCheap();
    return Saving.read(arguments)
        .write(lab.host().documents(), "chart", TableFormats.chart(lab.trial().points()));
  }

  private String history(Arguments arguments) {
    String script = String.join("\n", lab.history()) + "\n";
    return Saving.read(arguments).write(lab.host().documents(), "history", script);
  }
}

package gridsweep.app.lab;

import gridsweep.app.Event;
import gridsweep.command.Command;
import gridsweep.view.canvas.Widget;
import gridsweep.view.figure.FigurePanel;
import java.util.List;
import java.util.Optional;

/** What the lab's screen shows under its top line: the run itself, or a feature. */
public interface LabPage extends Widget {
  /** A chart on a page, and its points as a table with a header. */
  record PageChart(List<FigurePanel> panels, List<List<String>> points) {}

  /** Returns the title of its figures, if that is not the title of the lab's world. */
  default Optional<String> figureTitle() {
    return Optional.empty();
  }

  /** Returns the middle of the top line, most important part first. */
  List<String> description();

  /** Returns the right end of the top line. */
  String position();

  /** Returns the commands that need a screen and lead the footer. */
  default List<Command> commands() {
    return List.of();
  }

  /** Returns those that come after the lab's own, such as the zoom. */
  default List<Command> furtherCommands() {
    return List.of();
  }

  default void mouse(Event.Mouse mouse) {}

  /** Returns what the page shows as a table with a header, to be exported. */
  List<List<String>> table(CellFormat format);

  /** Returns what the page shows as the panels of a figure, to be exported. */
  List<FigurePanel> figure();

  default Optional<PageChart> chart() {
    return Optional.empty();
  }
}

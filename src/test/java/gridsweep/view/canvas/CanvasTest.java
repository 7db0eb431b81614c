package gridsweep.view.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.view.theme.Look;
import gridsweep.view.theme.Role;
import java.util.List;
import org.junit.jupiter.api.Test;

class CanvasTest {
  private static final Look PLAIN = new Look(Look.Colours.NONE, true, true);

  private static List<String> written(String text, int width, Look look) {
    return Picture.of(canvas -> canvas.text(0, 0, text, Role.PLAIN), width, 1, look).lines();
  }

  @Test
  void aBoxShortensItsTitleAndClipsWhatIsInside() {
    Widget box = canvas -> canvas.box("a long title").text(-2, 0, "0123456789abc", Role.PLAIN);
    assertThat(Picture.of(box, 10, 3, PLAIN).lines())
        .containsExactly("╭ a lon… ╮", "│23456789│", "╰────────╯");
  }

  @Test
  void controlCharactersNeverReachTheTerminal() {
    assertThat(written("a\u001b[2Jb\u009bc\td\u202ee", 20, PLAIN)).containsExactly("a[2Jbc de");
  }

  @Test
  void aWideCharacterTakesTwoColumnsAndIsNeverCutInHalf() {
    assertThat(Line.of("迷路e\u0301").width()).isEqualTo(5);
    assertThat(written("迷路", 3, PLAIN)).containsExactly("迷");
  }

  @Test
  void asciiKeepsEveryColumnInPlace() {
    assertThat(written("╭─ γ → café…", 20, new Look(Look.Colours.NONE, false, true)))
        .containsExactly("+- g > cafe~");
  }

  @Test
  void wrapsBetweenWordsAndKeepsBlankLines() {
    assertThat(Canvas.wrap("one two three\n\nabcdefghij", 7))
        .containsExactly("one two", "three", "", "abcdefg", "hij");
  }

  @Test
  void aTableDropsOptionalColumnsAndCountsTheRowsLeftOut() {
    List<Line> row = List.of(Line.of("left"), Line.of("0.25"), Line.of("-1.75"));
    TableWidget table =
        new TableWidget(
            List.of(
                TableWidget.TableColumn.left("action"),
                TableWidget.TableColumn.right("π").optional(),
                TableWidget.TableColumn.right("q")),
            List.of(row, row, row));
    assertThat(Picture.of(table, 20, 2, PLAIN).lines())
        .containsExactly("action     π      q", "left    0.25  -1.75");
    assertThat(Picture.of(table, 12, 3, PLAIN).lines())
        .containsExactly("action     q", "left   -1.75", "… 2 more");
  }
}

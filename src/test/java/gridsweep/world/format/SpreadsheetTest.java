package gridsweep.world.format;

import static gridsweep.world.Samples.open;
import static gridsweep.world.Samples.outcomes;
import static gridsweep.world.Samples.table;
import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.io.Limits;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.table.CsvWriter;
import gridsweep.world.Samples;
import gridsweep.world.World;
import gridsweep.world.Worlds;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What gridsweep writes can be opened and saved in a spreadsheet, and read back. */
class SpreadsheetTest {
  private static final World WIDE =
      open("a.toml", "map = ['" + ".".repeat(101) + "', '" + ".".repeat(100) + "G']");

  private static String export(Model model) throws IOException {
    StringWriter csv = new StringWriter();
    ModelWriter.csv(model, csv);
    return csv.toString();
  }

  /** In German, 0,10 is a tenth and is saved as 0,1. In English, 1,100 is saved as 1100. */
  private static String saved(String csv, boolean german) {
    return Pattern.compile("\"(\\d+),(\\d+)\"")
        .matcher(csv)
        .replaceAll(
            cell -> {
              String decimal =
                  new BigDecimal(cell.group(1) + "." + cell.group(2))
                      .stripTrailingZeros()
                      .toPlainString();
              if (german) {
                return '"' + decimal.replace('.', ',') + '"';
              }
              return cell.group(2).length() == 3
                  ? Integer.valueOf(cell.group(1) + cell.group(2)).toString()
                  : cell.group();
            });
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aGridsModelAndPolicySurvive(boolean german) throws IOException {
    String csv = export(WIDE.model());
    assertThat(saved(csv, german)).isNotEqualTo(csv);
    assertThat(table(open("a.csv", saved(csv, german)))).isEqualTo(table(open("a.csv", csv)));
    StringWriter text = new StringWriter();
    try (CsvWriter policy = new CsvWriter(text, "state", "action")) {
      for (int s = 0; s < 201; s++) {
        policy.text(WIDE.model().stateName(s)).text(WIDE.model().actionName(s, s % 4)).endRow();
      }
    }
    Policy read =
        Samples.policy(WIDE, new Samples().with("p.csv", saved(text.toString(), german)), "p.csv");
    assertThat(IntStream.range(0, 201)).allMatch(s -> read.probability(s, s % 4) == 1);
  }

  @Test
  void noNumberHasAPointThatCouldSetOffThousands() throws IOException {
    StringWriter text = new StringWriter();
    try (CsvWriter csv = new CsvWriter(text, "a", "b", "c", "d", "e", "f")) {
      csv.number(0.125).number(-0.025).number(1.125).number(1234.567).number(0.25).number(1e7);
      csv.endRow();
    }
    assertThat(text.toString()).contains("0.1250,-0.0250,1.1250,1234.5670,0.25,1.0E7");
  }

  @Test
  void aNameEditedByHandOutranksItsOldCoordinates() {
    World world =
        open(
            "a.csv",
            "state;action;next;p;r;row;column;next_row;next_column\n0;go;0,10;1;0;0;0;0;1");
    assertThat(outcomes(world, "0,0", "go")).containsExactly("0,10 1.000 0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      x;=1+1;| x;'=1+1;
      x;'@a| x;''@a
      =a;-b| '=a;'-b
      007| '007
      1.10| '1.10
      1/2| '1/2
      1e5| '1e5
      +1| '+1
      mar1| 'mar1
      TRUE| 'TRUE
      '1.5| ''1.5
      -5| -5
      s1| s1
      it's| it's
      """)
  void aNameStaysText(String name, String written) throws IOException {
    String csv = export(Model.builder().add(name, "go", name, 1, 0).build());
    assertThat(csv).contains("\n" + written + ",go,");
    assertThat(table(open("a.csv", csv))).containsOnlyKeys(name);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aByteOrderMarkGivesTheEncoding(String encoding) {
    byte[] bytes =
        "\ufeffs\ta\tto\tp\tr\r\ncafé\tgo\tcafé\t1\t2\r\n".getBytes(Charset.forName(encoding));
    World world = new Worlds(new Samples().with("a.tsv", bytes), Limits.DEFAULT).open("a.tsv");
    assertThat(outcomes(world, "café", "go")).containsExactly("café 1.000 2");
  }

  @Test
  void aLongListOfTiesDoesNotStopAPolicyFromBeingRead() {
    String csv = "state,value,action,actions\n\"0,0\",1,down," + "up|".repeat(20_000);
    Policy policy = Samples.policy(open("a.txt", "SG"), new Samples().with("p.csv", csv), "p.csv");
    assertThat(policy.probability(0, 2)).isEqualTo(1);
  }

  @Test
  void exportsKeepTheDiscountAndUsableKeys() throws IOException {
    Model gambler = Worlds.builtIn("gambler").model();
    assertThat(open("a.csv", export(gambler)).model().gamma()).isEqualTo(1);
    StringWriter json = new StringWriter();
    ModelWriter.gymnasium(gambler, json);
    assertThat(json.toString()).contains("\"1\":{\"1\":[[0.4,\"2\",0.0,false]");
  }
}

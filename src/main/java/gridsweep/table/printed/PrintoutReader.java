package gridsweep.table.printed;

import gridsweep.io.TextFiles;
import gridsweep.table.printed.PrintedTable.Row;
import gridsweep.table.printed.Printout.RowFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Sorts a file's lines into headers, rows of cells, statements, literals and text. */
final class PrintoutReader {
  /** Colour codes, the mark that makes an arrow an emoji, and the fences of a Markdown block. */
  private static final Pattern MARKUP = Pattern.compile("\u001b\\[[\\d;]*m|\\uFE0F|(?m)^```\\w*$");

  /** The gap in {@code V(3) = - 0.5}. Elsewhere a lone dash is a separator or an empty cell. */
  private static final Pattern GAP_AFTER_SIGN =
      Pattern.compile("([:=]\\h*+-)\\h++(?=\\d+[.,]\\d|\\d+\\h*$)", Pattern.MULTILINE);

  private static final Pattern BLANK = Pattern.compile("[\\s,;]*+");

  /** A rule, such as Markdown's. A row of walls has spaces in it. */
  private static final Pattern RULE =
      Pattern.compile("(?=[-=_*~#+|:\\s─-╿]*+$).*([-=_*~─━═]{3}|#{6}).*");

  private static final Pattern LONE_SYMBOL = Pattern.compile("#? ?[VQ]\\*?");
  private static final Pattern LABEL_OR_LIST =
      Pattern.compile("[\\[{:=]|\\S->|\\w ->|^\\s*\\([^()]*+(\\)\\s*)?$|^\\s*\\(\\(");

  private static final Pattern INDEX_OF_R =
      Pattern.compile(" *+\\[(\\d++),?] ++(?![:=])|( *+\\[,\\d++])++");

  private final String text;
  private final String source;
  private final Lexicon lexicon;
  private final Printout printout = new Printout();
  private final Matcher blank = BLANK.matcher("");
  private final Matcher rule = RULE.matcher("");
  private final @Nullable Matcher index;
  private @Nullable Header header;
  private List<String> gridHeading = List.of();
  private int position;
  private int line = 1;

  PrintoutReader(String file, String source, Lexicon lexicon) {
    this.source = source;
    this.lexicon = lexicon;
    // A large file seldom has these marks, and looking for them is far quicker than matching.
    String lines = TextFiles.withUnixLineEnds(file);
    String plain =
        (hasAny(lines, "\u001b\ufe0f`") ? MARKUP.matcher(lines).replaceAll("") : lines)
            .replace('−', '-')
            .replace('│', '|')
            .replace('\u00a0', ' ');
    text = hasAny(plain, ":=") ? GAP_AFTER_SIGN.matcher(plain).replaceAll("$1") : plain;
    boolean fromOne =
        hasAny(text, "[")
            && (text.contains("[1] ") || text.contains("[1,] "))
            && !text.contains("[0]");
    index = fromOne ? INDEX_OF_R.matcher(text) : null;
  }

  private static boolean hasAny(String text, String marks) {
    return marks.chars().anyMatch(mark -> text.indexOf(mark) >= 0);
  }

  Printout read() {
    for (; position < text.length(); position = endOfLine(position) + 1, line++) {
      skipIndexOfR();
      String current = text.substring(position, endOfLine(position));
      List<String> numbers =
          header == null && !lexicon.hasAxes() ? plainNumbers(current) : List.of();
      if (!numbers.isEmpty()) {
        // The usual line of a large file needs none of the rules below.
        printout.row(new Row(null, numbers, line), RowFormat.CELLS);
      } else if (blank.reset(current).matches()) {
        if (header == null) {
          printout.endTable();
        }
      } else if (!rule.reset(current).matches()
          && !readUnderHeader(current)
          && !readLabelledGrid(current)
          && !readKeyedCells(current)) {
        readLine(current);
      }
    }
    printout.endTable();
    return printout;
  }

  /** Returns the words of a line that has only numbers and spaces, or else none. */
  private static List<String> plainNumbers(String current) {
    for (int i = 0, start = 0; i < current.length(); i++) {
      char next = current.charAt(i);
      start = next == ' ' ? i + 1 : start;
      boolean begun = i > start && (i > start + 1 || current.charAt(start) != '-');
      boolean sign =
          next == '-' && i == start && i + 1 < current.length() && current.charAt(i + 1) != ' ';
      if (!(next >= '0' && next <= '9')
          && next != ' '
          && !sign
          && !(begun && ".e+-".indexOf(next) >= 0)) {
        return List.of();
      }
    }
    return current.isEmpty() || current.indexOf(' ') >= 0
        ? List.of(StringUtils.split(current, ' '))
        : List.of(current);
  }

  /** R begins each line with the index of its first item, from 1, and heads a matrix's columns. */
  private void skipIndexOfR() {
    if (index != null && index.region(position, endOfLine(position)).lookingAt()) {
      if ("1".equals(index.group(1))) {
        printout.endTable();
      }
      position = index.end();
    }
  }

  private boolean readUnderHeader(String current) {
    if (header == null) {
      return false;
    }
    Optional<Row> row = header.row(current, line, lexicon);
    row.ifPresentOrElse(cells -> printout.row(cells, RowFormat.CELLS), printout::endTable);
    header = row.isPresent() ? header : null;
    return row.isPresent();
  }

  /** Reads the heading or a row of a grid whose sides have the labels of the world's axes. */
  private boolean readLabelledGrid(String current) {
    if (!lexicon.hasAxes()) {
      return false;
    }
    List<String> words = Separator.SPACE.split(current);
    List<String> keys =
        words.isEmpty() ? words : lexicon.gridRow().apply(gridHeading, words.get(0));
    if (!keys.isEmpty() && keys.size() == words.size() - 1) {
      for (int i = 0; i < keys.size(); i++) {
        printout.row(new Row(keys.get(i), List.of(words.get(i + 1)), line), RowFormat.CELLS);
      }
      return true;
    }
    List<String> below = Separator.SPACE.split(lineBelow());
    boolean heading =
        below.size() > 1 && lexicon.gridRow().apply(words, below.get(0)).size() == below.size() - 1;
    gridHeading = heading ? words : List.of();
    return heading;
  }

  /**
   * Reads a row of a ruled grid in which each cell names its state: {@code | 00 0.9 | 01 1.0 |}.
   */
  private boolean readKeyedCells(String current) {
    List<List<String>> cells =
        Separator.BAR.split(current).stream()
            .filter(cell -> !cell.isBlank())
            .map(Separator.SPACE::split)
            .toList();
    boolean keyed =
        !cells.isEmpty()
            && cells.stream()
                .allMatch(
                    c ->
                        c.size() == 2
                            && lexicon.states().test(c.get(0))
                            && lexicon.isCell(c.get(1)));
    if (keyed) {
      cells.forEach(c -> printout.row(new Row(c.get(0), c.subList(1, 2), line), RowFormat.CELLS));
    }
    return keyed;
  }

  private void readLine(String current) {
    if (!printout.inTable() && LONE_SYMBOL.matcher(current.strip()).matches()) {
      printout.text(current, line);
      return;
    }
    List<String> cells = cells(current);
    if (cells.stream().noneMatch(WrittenNumber::is)) {
      header = Header.of(current, lineBelow(), lexicon).orElse(null);
    }
    if (header != null) {
      printout.endTable();
    } else if (!cells.isEmpty()) {
      printout.row(new Row(null, cells, line), RowFormat.CELLS);
    } else {
      Tokenizer tokenizer = new Tokenizer(text, source, position, line);
      readTokens(tokenizer.readLine(), current);
      position = tokenizer.position();
      line = tokenizer.line();
    }
  }

  /** Returns a line's cells, by the first separator that leaves nothing but cells; or none. */
  private List<String> cells(String current) {
    if (!LABEL_OR_LIST.matcher(current).find()) {
      for (Separator separator : Separator.values()) {
        List<String> cells = separator.split(current);
        if (!cells.isEmpty()
            && lexicon.areCells(cells.stream().filter(cell -> !cell.isEmpty()).toList())
            && lexicon.isCell(cells.get(0))
            && cells.stream().noneMatch(cell -> cell.contains(" ") && !lexicon.isCell(cell))) {
          return cells;
        }
      }
    }
    return List.of();
  }

  private void readTokens(List<Token> tokens, String current) {
    List<Row> statements = Statements.read(tokens, lexicon);
    if (!statements.isEmpty()) {
      statements.forEach(row -> printout.row(row, RowFormat.STATEMENTS));
    } else if (tokens.stream().anyMatch(PrintoutReader::isLiteral)) {
      readLiterals(tokens);
    } else {
      readTitleAndCells(tokens, current);
    }
  }

  /** Brackets are no table in {@code V[s]} or {@code Out[3]:}, or when they hold a remark. */
  private static boolean isLiteral(Token token) {
    return !token.isWord()
        && !token.label()
        && (token.items().size() > 1
            || !token.isFlat()
            || (token.text().isEmpty() && token.bracket() == '['))
        && (token.bracket() == '{' || token.items().stream().noneMatch(Token::label));
  }

  private void readLiterals(List<Token> tokens) {
    Literals literals = new Literals(printout, lexicon, source);
    List<Token> words = new ArrayList<>();
    for (Token token : tokens) {
      if (!isLiteral(token)) {
        words.add(token);
        continue;
      }
      if (!words.isEmpty() || !token.text().isEmpty()) {
        printout.text((join(words) + " " + token.text()).strip(), token.line());
      }
      words.clear();
      literals.read(token);
    }
    if (!words.isEmpty()) {
      printout.aside(join(words), words.get(0).line());
    }
  }

  /** Reads a line such as {@code Sweep 3: 0.9 1.0 0.0}, or else keeps it as text. */
  private void readTitleAndCells(List<Token> tokens, String current) {
    int start = tokens.size();
    while (start > 0
        && tokens.get(start - 1).isWord()
        && !tokens.get(start - 1).label()
        && lexicon.isCell(tokens.get(start - 1).text())) {
      start--;
    }
    List<String> cells = tokens.stream().skip(start).map(Token::text).toList();
    if (start > 0 && cells.size() >= (tokens.get(start - 1).label() ? 2 : 3)) {
      printout.text(join(tokens.subList(0, start)), line);
      printout.row(new Row(null, cells, line), RowFormat.CELLS);
    } else {
      printout.text(current, line);
    }
  }

  private static String join(List<Token> tokens) {
    return tokens.stream()
        .map(token -> token.isWord() ? token.text() : token.text() + " " + token.key())
        .collect(Collectors.joining(" "));
  }

  private String lineBelow() {
    for (int start = endOfLine(position) + 1; start < text.length(); start = endOfLine(start) + 1) {
      String below = text.substring(start, endOfLine(start));
      if (!BLANK.matcher(below).matches() && !RULE.matcher(below).matches()) {
        return below;
      }
    }
    return "";
  }

  private int endOfLine(int from) {
    int end = text.indexOf('\n', from);
    return end < 0 ? text.length() : end;
  }
}

package gridsweep.cli.process;

import gridsweep.view.canvas.Glyphs;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;

/** Spells out or replaces what is not ASCII, for terminals that cannot show it. */
final class AsciiWriter extends Writer {
  /** Text has room for these; on a screen, each glyph must keep its one column. */
  private static final Map<Character, String> SPELLED =
      Map.ofEntries(
          Map.entry('α', "alpha"),
          Map.entry('γ', "gamma"),
          Map.entry('ε', "epsilon"),
          Map.entry('θ', "theta"),
          Map.entry('π', "pi"),
          Map.entry('Δ', "delta"),
          Map.entry('Σ', "sum"),
          Map.entry('√', "sqrt "),
          Map.entry('²', "^2"),
          Map.entry('∞', "inf"),
          Map.entry('±', "+/-"),
          Map.entry('≤', "<="),
          Map.entry('≥', ">="),
          Map.entry('≠', "!="),
          Map.entry('…', "..."));

  private final Writer out;

  AsciiWriter(Writer out) {
    this.out = out;
  }

  @Override
  public void write(char[] text, int offset, int length) throws IOException {
    StringBuilder ascii = new StringBuilder(length);
    for (int i = offset; i < offset + length; i++) {
      if (SPELLED.containsKey(text[i])) {
        ascii.append(SPELLED.get(text[i]));
      } else if (Character.getType(text[i]) != Character.NON_SPACING_MARK
          && !Character.isLowSurrogate(text[i])) {
        ascii.append(Glyphs.ascii(text[i]));
      }
    }
    out.write(ascii.toString());
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}

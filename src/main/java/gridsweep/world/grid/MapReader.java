package gridsweep.world.grid;

import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Reads the rows of a map, in which blank lines and spaces mean nothing. */
final class MapReader {
  private static final int EMOJI_STYLE = 0xfe0f;

  private final String source;
  private final IntUnaryOperator lineInFile;
  private final TileSet tileSet;
  private final int[] kindBySymbol;

  /** To report a fault, {@code lineInFile} turns a line of the map, from 0, into the file's. */
  MapReader(String source, IntUnaryOperator lineInFile, TileSet tileSet) {
    this.source = source;
    this.lineInFile = lineInFile;
    this.tileSet = tileSet;
    kindBySymbol =
        new int
            [1 + tileSet.entries().stream().mapToInt(TileSet.SymbolTile::symbol).max().orElse(0)];
    Arrays.fill(kindBySymbol, -1);
    for (int kind = 0; kind < tileSet.size(); kind++) {
      kindBySymbol[tileSet.get(kind).symbol()] = kind;
    }
  }

  static boolean isBlank(int symbol) {
    return symbol <= ' '
        ? Character.isWhitespace(symbol)
        : symbol >= 0xa0 && (Character.isSpaceChar(symbol) || symbol == EMOJI_STYLE);
  }

  TileMap read(String text, Limits limits) {
    char[] kinds = new char[countCells(text, limits)];
    int cells = 0;
    int rows = 0;
    int columns = 0;
    for (int line = 0, from = 0; from < text.length(); line++) {
      int end = text.indexOf('\n', from);
      end = end < 0 ? text.length() : end;
      int width = readRow(text, from, end, kinds, cells, line, rows);
      if (width > 0) {
        if (rows > 0 && width != columns) {
          String row = PlainText.quote(text.substring(from, end).strip());
          throw error(
              line,
              "row "
                  + rows
                  + " of the map, "
                  + row
                  + ", has "
                  + width
                  + " cells, but row 0 has "
                  + columns);
        }
        columns = width;
        cells += width;
        rows++;
      }
      from = end + 1;
    }
    return new TileMap(columns, kinds, tileSet);
  }

  private int countCells(String text, Limits limits) {
    int cells = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      cells += isBlank(c) ? 0 : 1;
      if (Character.isHighSurrogate(c) && text.codePointAt(i) != c) {
        cells--;
      }
    }
    Limits.check(source, cells, limits.states(), "cells in the map");
    if (cells == 0) {
      throw error(0, "the map is empty");
    }
    return cells;
  }

  private int readRow(
      String text, int from, int end, char[] kinds, int firstCell, int line, int row) {
    int width = 0;
    for (int i = from; i < end; ) {
      int symbol = text.codePointAt(i);
      i += Character.charCount(symbol);
      if (!isBlank(symbol)) {
        int kind = symbol < kindBySymbol.length ? kindBySymbol[symbol] : -1;
        if (kind < 0) {
          throw error(line, "at " + row + "," + width + " of the map, " + unknown(symbol));
        }
        kinds[firstCell + width++] = (char) kind;
      }
    }
    return width;
  }

  private String unknown(int symbol) {
    List<String> valid = tileSet.entries().stream().map(TileSet.SymbolTile::text).toList();
    boolean visible =
        !Character.isISOControl(symbol) && Character.getType(symbol) != Character.FORMAT;
    String shown = visible ? Character.toString(symbol) : "U+" + Integer.toHexString(symbol);
    return Spelling.unknown("character", shown, valid);
  }

  private BadInputException error(int line, String problem) {
    return BadInputException.at(source, lineInFile.applyAsInt(line), problem);
  }
}

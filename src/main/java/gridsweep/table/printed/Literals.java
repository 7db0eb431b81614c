package gridsweep.table.printed;

import gridsweep.io.BadInputException;
import gridsweep.table.ColumnKind;
import gridsweep.table.printed.PrintedTable.Row;
import gridsweep.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the tables in a list, a tuple or a dictionary. */
record Literals(Printout printout, Lexicon lexicon, String source) {
  void read(Token literal) {
    List<Token> items = literal.items();
    if (literal.isWord()) {
      printout.text(literal.text(), literal.line());
    } else if (literal.isDictionary()) {
      dictionary(literal);
    } else if (literal.isFlat()) {
      list(literal);
    } else if (items.stream().allMatch(this::isRecord)) {
      printout.table(items.stream().map(this::record).toList());
    } else if (items.stream().allMatch(this::isPair)) {
      printout.table(
          items.stream().map(pair -> row(pair.items().get(0).key(), pair.items().get(1))).toList());
    } else if (literal.bracket() == '[' && items.stream().noneMatch(Token::isDictionary)) {
      printout.table(rows(literal).toList());
    } else {
      // A function that returns several things prints them as a tuple.
      for (Token item : items) {
        read(item);
        printout.endTable();
      }
    }
  }

  private void list(Token list) {
    List<String> words = list.words();
    if (!words.isEmpty() && (lexicon.areCells(words) || words.contains("..."))) {
      printout.row(new Row(null, words, list.line()), Printout.RowFormat.LISTS);
    } else if (list.bracket() == '[' && words.size() > 2) {
      printout.table(List.of(new Row(null, words, list.line())));
    } else {
      printout.text(String.join(" ", words), list.line());
    }
  }

  private static Stream<Row> rows(Token list) {
    return list.isFlat()
        ? Stream.of(new Row(null, list.words(), list.line()))
        : list.items().stream().flatMap(Literals::rows);
  }

  private void dictionary(Token dictionary) {
    List<Member> members = members(dictionary);
    if (members.stream().anyMatch(member -> lexicon.isKey(member.name()))
        || members.stream().allMatch(member -> member.value().isWord())) {
      printout.table(members.stream().map(member -> row(member.name(), member.value())).toList());
      return;
    }
    List<Member> tables = new ArrayList<>();
    for (Member member : members) {
      if (member.value().isWord()) {
        printout.aside(member.name() + " " + member.value().text(), member.value().line());
      } else {
        tables.add(member);
      }
    }
    for (Member member : tables) {
      printout.text(member.name(), member.value().line());
      read(member.value());
      printout.endTable();
    }
  }

  private Row row(String key, Token value) {
    return value.isDictionary()
        ? new Row(key, names(value), cells(value), value.line())
        : new Row(key, value.words(), value.line());
  }

  /** Tells an object such as {@code {"state": 3, "value": 0.5}} or {@code {"up": 1, "down": 0}}. */
  private boolean isRecord(Token token) {
    return token.isDictionary()
        && members(token).stream()
            .anyMatch(
                member ->
                    member.value().isWord()
                        && !lexicon.isKey(member.name())
                        && (ColumnKind.of(member.name()).isAnswer()
                            || lexicon.entries().test(member.name())));
  }

  private Row record(Token record) {
    return new ColumnNames(names(record)).row(cells(record), record.line());
  }

  /** Tells an item such as {@code ((2, 3), 0.5)}. */
  private boolean isPair(Token token) {
    List<Token> items = token.items();
    return items.size() == 2 && !items.get(0).isWord() && items.get(1).isWord();
  }

  private List<String> names(Token dictionary) {
    return members(dictionary).stream().map(Member::name).toList();
  }

  private List<String> cells(Token dictionary) {
    return members(dictionary).stream()
        .map(
            member ->
                ColumnKind.of(member.name()) == ColumnKind.STATE
                    ? member.value().key()
                    : String.join("|", member.value().words()))
        .toList();
  }

  private record Member(String name, Token value) {}

  private List<Member> members(Token dictionary) {
    List<Token> items = dictionary.items();
    List<Member> members = new ArrayList<>();
    for (int i = 0; i < items.size(); i += 2) {
      Token key = items.get(i);
      if (!key.label() || i + 1 == items.size() || items.get(i + 1).label()) {
        throw BadInputException.at(
            source,
            key.line(),
            "in this dictionary, a colon and a value must follow " + PlainText.quote(key.key()));
      }
      members.add(new Member(key.key(), items.get(i + 1)));
    }
    return members;
  }
}

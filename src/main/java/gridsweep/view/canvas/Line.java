package gridsweep.view.canvas;

import gridsweep.view.theme.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** One line of text whose parts have different roles. */
public record Line(List<Span> spans) {
  public static final Line EMPTY = new Line(List.of());

  /** A run of text in one role. */
  public record Span(String text, Role role) {
    public Span {
      text = Glyphs.clean(text);
    }
  }

  public Line {
    spans = List.copyOf(spans);
  }

  public static Line of(String text) {
    return of(text, Role.PLAIN);
  }

  public static Line of(String text, Role role) {
    return new Line(List.of(new Span(text, role)));
  }

  /** Returns a paragraph, broken into lines of at most this width. */
  public static List<Line> wrapped(String text, Role role, int width) {
    return Canvas.wrap(text, width).stream().map(line -> of(line, role)).toList();
  }

  public Line then(String text, Role role) {
    return then(of(text, role));
  }

  public Line then(Line rest) {
    List<Span> joined = new ArrayList<>(spans);
    joined.addAll(rest.spans);
    return new Line(joined);
  }

  /** Returns the columns that the line takes. */
  public int width() {
    int width = 0;
    for (Span span : spans) {
      width += Glyphs.width(span.text());
    }
    return width;
  }

  public String text() {
    return spans.stream().map(Span::text).collect(Collectors.joining());
  }

  /** Returns the line, cut with an ellipsis if it is wider than this. */
  public Line fit(int width) {
    if (width() <= width) {
      return this;
    }
    Line cut = EMPTY;
    for (Span span : spans) {
      String head = Glyphs.head(span.text(), width - 1 - cut.width());
      if (!head.equals(span.text())) {
        return width > 0 ? cut.then(head + "…", span.role()) : EMPTY;
      }
      cut = cut.then(head, span.role());
    }
    return cut;
  }
}

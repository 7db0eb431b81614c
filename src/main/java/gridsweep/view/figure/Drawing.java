package gridsweep.view.figure;

import static gridsweep.view.figure.Outline.number;

import gridsweep.view.canvas.Glyphs;
import gridsweep.view.theme.Look;
import gridsweep.view.theme.Palette;
import gridsweep.view.theme.Theme;
import java.util.List;
import org.apache.commons.text.StringEscapeUtils;

/** An SVG file in the making. Colours are 0xRRGGBB. */
public final class Drawing {
  /** The size of a label, on a figure as large as a slide of 1280 by 720. */
  public static final double TYPE = 18;

  /** Mostly Okabe and Ito's colours, which stay apart in every common colour blindness. */
  private static final List<Integer> ON_LIGHT =
      List.of(0x0072b2, 0xd55e00, 0x009e73, 0xb8579b, 0xd99a00, 0x444444, 0x45a8e0);

  private static final List<Integer> ON_DARK =
      List.of(0x56b4e9, 0xf28a3c, 0x2fc99b, 0xe08fc6, 0xf0e442, 0xdddddd, 0x8c8cff);
  private static final List<String> DASHES = List.of("", "9 6", "1 6", "12 6 1 6", "20 7");

  private static final Palette LIGHT =
      new Theme(new Look(Look.Colours.TRUE, true, false)).palette();
  private static final Palette DARK = new Theme(new Look(Look.Colours.TRUE, true, true)).palette();

  private final StringBuilder body = new StringBuilder();
  private final boolean dark;

  private int clips;

  Drawing(boolean dark) {
    this.dark = dark;
  }

  public Palette palette() {
    return dark ? DARK : LIGHT;
  }

  public int background() {
    return dark ? 0x14161b : 0xffffff;
  }

  public int foreground() {
    return dark ? 0xe6e6e6 : 0x1c1c1c;
  }

  public int muted() {
    return dark ? 0xa0a4ad : 0x5f636b;
  }

  public int faint() {
    return dark ? 0x30343d : 0xe3e5e8;
  }

  /** Returns the colour of a chart's series, counting from zero. */
  public int series(int index) {
    return (dark ? ON_DARK : ON_LIGHT).get(index % ON_LIGHT.size());
  }

  public Lettering label() {
    return Lettering.of(TYPE, foreground());
  }

  public void fill(Outline outline, int colour) {
    path(outline, "fill=\"" + hex(colour) + "\"");
  }

  /** Fills shapes that touch, with no seams between them. */
  public void tile(Outline outline, int colour) {
    path(outline, "fill=\"" + hex(colour) + "\" shape-rendering=\"crispEdges\"");
  }

  public void tint(Outline outline, int colour, double opacity) {
    path(outline, "fill=\"" + hex(colour) + "\" fill-opacity=\"" + opacity + "\"");
  }

  public void stroke(Outline outline, int colour, double width) {
    stroke(outline, colour, width, "");
  }

  public void stroke(Outline outline, int colour, double width, String dashes) {
    path(
        outline,
        "fill=\"none\" stroke=\"%s\" stroke-width=\"%s\"".formatted(hex(colour), number(width))
            + (dashes.isEmpty() ? "" : " stroke-dasharray=\"" + dashes + "\""));
  }

  /** Draws a chart's series. Once the colours are used up, they come again with other dashes. */
  public void strokeSeries(Outline outline, int index, double width) {
    stroke(outline, series(index), width, DASHES.get(index / ON_LIGHT.size() % DASHES.size()));
  }

  /** Writes text with the middle of its height at y. */
  public void text(double x, double y, String text, Lettering lettering) {
    String place = "x=\"" + number(x) + "\" y=\"" + number(y + 0.35 * lettering.size()) + "\"";
    text(place, text, lettering);
  }

  /** Writes text that is made smaller, and then cut, to fit a width. */
  public void text(double x, double y, String text, Lettering lettering, double width) {
    Lettering shrunk = lettering.shrunkTo(text, width);
    text(x, y, shrunk.fit(text, width), shrunk);
  }

  /** Writes a label that reads upwards. */
  public void upwards(double x, double y, String text, double height) {
    Lettering shrunk = label().shrunkTo(text, height);
    String place = number(x + 0.35 * shrunk.size()) + " " + number(y);
    text("transform=\"translate(" + place + ") rotate(-90)\"", shrunk.fit(text, height), shrunk);
  }

  private void text(String place, String text, Lettering lettering) {
    if (!text.isBlank()) {
      body.append("<text ").append(place);
      body.append(" font-size=\"").append(number(lettering.size()));
      body.append("\" fill=\"").append(hex(lettering.colour()));
      body.append("\" text-anchor=\"").append(lettering.anchor());
      body.append(lettering.isBold() ? "\" font-weight=\"bold\">" : "\">");
      body.append(StringEscapeUtils.escapeXml10(Glyphs.clean(text))).append("</text>\n");
    }
  }

  /** Draws something, and hides whatever of it lies outside a box. */
  public void clipped(Box box, Runnable drawing) {
    String name = "clip" + clips++;
    body.append("<clipPath id=\"").append(name).append("\">");
    fill(new Outline().rectangle(box), 0);
    body.append("</clipPath>\n<g clip-path=\"url(#").append(name).append(")\">\n");
    drawing.run();
    body.append("</g>\n");
  }

  private void path(Outline outline, String paint) {
    String data = outline.data();
    if (!data.isEmpty()) {
      body.append("<path d=\"").append(data).append("\" ").append(paint).append("/>\n");
    }
  }

  String svg(long width, long height) {
    return ("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %1$s %2$s\" width=\"%1$s\""
                + " height=\"%2$s\" font-family=\"Helvetica,Arial,Liberation Sans,sans-serif\""
                + " stroke-linejoin=\"round\" stroke-linecap=\"round\">\n"
                + "<rect width=\"%1$s\" height=\"%2$s\" fill=\"%3$s\"/>\n")
            .formatted(width, height, hex(background()))
        + body
        + "</svg>\n";
  }

  private static String hex(int colour) {
    return "#" + Integer.toHexString(0x1000000 | colour).substring(1);
  }
}

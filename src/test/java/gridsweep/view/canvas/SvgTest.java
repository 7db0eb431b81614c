package gridsweep.view.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.view.theme.Look;
import java.io.StringReader;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class SvgTest {
  @Test
  void markupInATitleStaysText() throws Exception {
    Look look = new Look(Look.Colours.TRUE, true, true);
    String svg = Svg.of(Picture.of(canvas -> canvas.box("<b>R&D</b>"), 20, 3, look));
    Document picture =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(svg)));
    assertThat(picture.getDocumentElement().getTextContent()).contains("<b>R&D</b>");
    assertThat(picture.getElementsByTagName("b").getLength()).isZero();
  }
}

package org.blockzoo.benchmarks.report;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.font.TextAttribute;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.AttributedString;
import java.text.NumberFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.Axis;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.LogTick;
import org.jfree.chart.axis.TickType;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.axis.ValueTick;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.w3c.dom.Element;

/** A JFreeChart plot as SVG. Its own white ground keeps it legible on light and dark pages. */
abstract class Chart {
  static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
  static final Color INK = new Color(0x1f2328);
  static final Color GRID = new Color(0xd8dee4);

  /** Okabe and Ito's palette, which colour-blind readers can tell apart. */
  private static final List<Integer> PALETTE =
      List.of(0x0072b2, 0x56b4e9, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x000000);

  /** What a whisker means, in every chart of speeds. */
  static final String WHISKERS =
      "Marks are means over the passes. Whiskers reach the slowest and the fastest pass.";

  private final String title;
  private final String subtitle;

  Chart(String title, String subtitle) {
    this.title = title;
    this.subtitle = subtitle;
  }

  abstract boolean isEmpty();

  abstract int width();

  abstract int height();

  abstract Plot plot();

  final String title() {
    return title;
  }

  static Color color(int index) {
    return new Color(PALETTE.get(index % PALETTE.size()));
  }

  static XYPlot withGrid(XYPlot plot) {
    plot.setDomainGridlinePaint(GRID);
    plot.setDomainGridlineStroke(new BasicStroke(1));
    plot.setRangeGridlinePaint(GRID);
    plot.setRangeGridlineStroke(new BasicStroke(1));
    return plot;
  }

  static <A extends Axis> A styled(A axis) {
    axis.setLabelFont(FONT);
    axis.setLabelPaint(INK);
    axis.setTickLabelFont(FONT);
    axis.setTickLabelPaint(INK);
    return axis;
  }

  /**
   * A logarithmic axis with ticks at 1, 2 and 5 times each power of ten, which holds these ends.
   */
  @SuppressWarnings("serial") // Never serialised.
  static ValueAxis logarithmic(String unit, double least, double most) {
    LogAxis axis =
        new LogAxis(unit) {
          @Override
          public List<ValueTick> refreshTicks(
              Graphics2D canvas, AxisState state, Rectangle2D area, RectangleEdge edge) {
            TextAnchor anchor =
                RectangleEdge.isTopOrBottom(edge) ? TextAnchor.TOP_CENTER : TextAnchor.CENTER_RIGHT;
            // Over many decades the ticks between them would collide.
            List<Integer> digits = most / least > 500 ? List.of(1) : List.of(1, 2, 5);
            List<ValueTick> ticks = new ArrayList<>();
            for (int power = -3; power < 7; power++) {
              for (int digit : digits) {
                double value = digit * Math.pow(10, power);
                if (getRange().contains(value)) {
                  String label = NumberFormat.getNumberInstance(Locale.ROOT).format(value);
                  ticks.add(new LogTick(TickType.MAJOR, value, styledText(label), anchor));
                }
              }
            }
            return ticks;
          }
        };
    axis.setRange(least / 1.3, most * 1.3);
    return styled(axis);
  }

  private static AttributedString styledText(String text) {
    return new AttributedString(text, Map.of(TextAttribute.FONT, FONT));
  }

  final void writeSvg(Path file) throws IOException {
    Plot plot = plot();
    plot.setOutlineVisible(false);
    JFreeChart chart = new JFreeChart(title, FONT.deriveFont(Font.BOLD, 16), plot, true);
    chart.setBackgroundPaint(Color.WHITE);
    chart.setPadding(new RectangleInsets(10, 8, 6, 20));
    chart.getTitle().setPaint(INK);
    if (!subtitle.isEmpty()) {
      TextTitle explanation = new TextTitle(subtitle, FONT);
      explanation.setPaint(INK);
      chart.addSubtitle(0, explanation);
    }
    chart.getLegend().setPosition(RectangleEdge.TOP);
    chart.getLegend().setItemFont(FONT);
    chart.getLegend().setItemPaint(INK);
    chart.getLegend().setItemLabelPadding(new RectangleInsets(6, 4, 6, 16));

    SVGGraphics2D canvas = newCanvas();
    chart.draw(canvas, new Rectangle(width(), height()));
    Element svg = canvas.getRoot();
    svg.setAttribute("width", String.valueOf(width()));
    svg.setAttribute("height", String.valueOf(height()));
    svg.setAttribute("viewBox", "0 0 " + width() + " " + height());
    try (Writer out = Files.newBufferedWriter(file)) {
      canvas.stream(svg, out, /* useCss= */ false, /* escaped= */ true);
    }
  }

  private static SVGGraphics2D newCanvas() throws IOException {
    try {
      SVGGeneratorContext context =
          SVGGeneratorContext.createDefault(
              DocumentBuilderFactory.newInstance().newDocumentBuilder().newDocument());
      context.setComment(null);
      context.setPrecision(1);
      return new SVGGraphics2D(context, /* textAsShapes= */ false);
    } catch (ParserConfigurationException e) {
      throw new IOException(e);
    }
  }
}

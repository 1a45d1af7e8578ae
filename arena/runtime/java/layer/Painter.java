package tankyard;

import java.awt.Color;
import java.awt.Paint;
import java.awt.Polygon;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.nio.ByteBuffer;
import net.sf.robocode.robotpaint.Graphics2DSerialized;

/**
 * Plays one turn's recorded Graphics2D calls as the ABI's four shapes; anything else becomes its outline. The
 * base class, with painting off, keeps the colour and transform and ignores the calls not overridden here.
 */
final class Painter extends Graphics2DSerialized {
    private static final double FLATNESS = 0.5;
    private static Graphics2DSerialized player;

    private final Reply reply;

    private Painter(Reply reply) {
        this.reply = reply;
        setColor(Color.WHITE);
        setTransform(new AffineTransform());
    }

    static void paint(Object calls, Reply reply) {
        if (player == null) {
            player = new Graphics2DSerialized();
            player.setPaintingEnabled(true);
        }
        player.processTo(new Painter(reply), calls);
    }

    @Override public void setPaint(Paint paint) {
        if (paint instanceof Color colour) setColor(colour);
    }

    @Override public void draw(Shape shape) {
        add(shape, false);
    }

    @Override public void fill(Shape shape) {
        add(shape, true);
    }

    @Override public void drawLine(int x1, int y1, int x2, int y2) {
        draw(new Line2D.Double(x1, y1, x2, y2));
    }

    @Override public void drawRect(int x, int y, int width, int height) {
        draw(new Rectangle2D.Double(x, y, width, height));
    }

    @Override public void fillRect(int x, int y, int width, int height) {
        fill(new Rectangle2D.Double(x, y, width, height));
    }

    @Override public void drawRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight) {
        drawRect(x, y, width, height);
    }

    @Override public void fillRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight) {
        fillRect(x, y, width, height);
    }

    @Override public void drawOval(int x, int y, int width, int height) {
        draw(new Ellipse2D.Double(x, y, width, height));
    }

    @Override public void fillOval(int x, int y, int width, int height) {
        fill(new Ellipse2D.Double(x, y, width, height));
    }

    // Robocode counts an arc's angles from north.
    @Override public void drawArc(int x, int y, int width, int height, int start, int extent) {
        draw(new Arc2D.Double(x, y, width, height, start - 90, extent, Arc2D.OPEN));
    }

    @Override public void fillArc(int x, int y, int width, int height, int start, int extent) {
        fill(new Arc2D.Double(x, y, width, height, start - 90, extent, Arc2D.PIE));
    }

    @Override public void drawPolyline(int[] xs, int[] ys, int count) {
        for (int index = 1; index < count; index++) drawLine(xs[index - 1], ys[index - 1], xs[index], ys[index]);
    }

    @Override public void drawPolygon(int[] xs, int[] ys, int count) {
        draw(new Polygon(xs, ys, count));
    }

    @Override public void fillPolygon(int[] xs, int[] ys, int count) {
        fill(new Polygon(xs, ys, count));
    }

    @Override public void drawString(String text, int x, int y) {
        drawString(text, (float) x, (float) y);
    }

    @Override public void drawString(String text, float x, float y) {
        Point2D place = getTransform().transform(new Point2D.Double(x, y), null);
        add(Abi.SHAPE_TEXT, false, place.getX(), place.getY(), 0, 0, text);
    }

    private void add(Shape shape, boolean filled) {
        AffineTransform transform = getTransform();
        boolean upright = transform.getShearX() == 0 && transform.getShearY() == 0;
        Rectangle2D box = transform.createTransformedShape(shape.getBounds2D()).getBounds2D();
        if (upright && shape instanceof Rectangle2D) {
            add(Abi.SHAPE_RECTANGLE, filled, box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY(), "");
        } else if (upright && shape instanceof Ellipse2D && Math.abs(box.getWidth() - box.getHeight()) <= 1) {
            add(Abi.SHAPE_CIRCLE, filled, box.getCenterX(), box.getCenterY(), box.getWidth() / 2, 0, "");
        } else {
            addOutline(shape.getPathIterator(transform, FLATNESS));
        }
    }

    private void addOutline(PathIterator path) {
        double[] start = new double[6], from = start;
        for (; !path.isDone(); path.next()) {
            double[] to = new double[6];
            int kind = path.currentSegment(to);
            if (kind == PathIterator.SEG_CLOSE) to = start;
            if (kind == PathIterator.SEG_MOVETO) {
                start = to;
            } else {
                add(Abi.SHAPE_LINE, false, from[0], from[1], to[0], to[1], "");
            }
            from = to;
        }
    }

    private void add(int shape, boolean filled, double x, double y, double a, double b, String text) {
        ByteBuffer fields = reply.add(Abi.OUTPUT_DRAWING, 24, Reply.utf8(text));
        if (fields == null) return;
        Color colour = getColor() == null ? Color.WHITE : getColor();
        fields.putShort((short) shape).putShort((short) (filled ? 1 : 0)).putInt(Abi.colour(colour.getRGB()));
        fields.putFloat((float) x).putFloat((float) y).putFloat((float) a).putFloat((float) b);
    }
}

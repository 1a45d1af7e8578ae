package tankyard;

import java.awt.Color;

/** Answers the one question that Robocode's recorder of painting puts to UIManager: see Packager. */
public final class SwingDefault {
    private SwingDefault() {}

    public static Color getColor(Object key) {
        return Color.LIGHT_GRAY;
    }
}

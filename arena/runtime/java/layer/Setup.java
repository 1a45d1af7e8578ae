package tankyard;

import java.util.ArrayList;
import java.util.List;
import net.sf.robocode.security.HiddenAccess;
import robocode.BattleRules;

/** A TankyardSetup, in Robocode's terms. */
final class Setup {
    private static final int SENTRY_BORDER = 100;

    final BattleRules rules;
    final long seed;
    final int id;
    /** By tank. */
    final String[] names;
    /** The names on this robot's side, its own included; null if it is alone. */
    final List<String> team;
    final int side;
    final boolean leader;
    private final int wants;

    Setup(Request packet) {
        seed = packet.longAt(32);
        id = packet.intAt(64);
        names = new String[packet.intAt(68)];
        wants = packet.intAt(84);
        rules = HiddenAccess.createRules((int) packet.doubleAt(8), (int) packet.doubleAt(16), packet.intAt(72),
                packet.doubleAt(24), packet.intAt(76), false, SENTRY_BORDER);

        int[] sides = new int[names.length];
        boolean leads = false;
        for (int record = packet.firstRecord(); record < packet.end(); record = packet.recordAfter(record)) {
            if (packet.kindOf(record) != Abi.SETUP_TANK) continue;
            int tank = packet.intAt(record + 8);
            sides[tank] = packet.intAt(record + 12);
            leads |= tank == id && packet.intAt(record + 16) != 0;
            names[tank] = packet.text(record, 24);
        }
        leader = leads;
        side = sides[id];
        List<String> members = new ArrayList<>();
        for (int tank = 0; tank < names.length; tank++) {
            if (sides[tank] == side) members.add(names[tank]);
        }
        team = members.size() > 1 ? members : null;
    }

    String name() {
        return names[id];
    }

    boolean wants(int output) {
        return (wants & output) != 0;
    }
}

package tankyard;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.sf.robocode.peer.TeamMessage;

/**
 * Team messages in one round. Robocode addresses them by the start of a name or class name, which only the
 * receiver can check, so each goes to the whole team: the address, then the serialized object.
 */
final class Messages {
    /** A tag's high half marks a robot's message. The low half is the length of its address. */
    private static final int TAG = 0x4a560000, MAX_ADDRESS_BYTES = 256;

    private final Setup setup;
    private final String className;
    private List<TeamMessage> toSelf = new ArrayList<>();

    Messages(Setup setup, String className) {
        this.setup = setup;
        this.className = className;
    }

    void send(TeamMessage message, Reply reply) {
        byte[] address = Reply.utf8(message.recipient == null ? "" : message.recipient);
        if (setup.team == null || address.length > MAX_ADDRESS_BYTES) return;
        if (message.recipient != null && isMine(message.recipient)) toSelf.add(message);
        byte[] bytes = ByteBuffer.allocate(address.length + message.message.length)
                .put(address).put(message.message).array();
        ByteBuffer fields = reply.add(Abi.OUTPUT_MESSAGE, 8, bytes);
        if (fields != null) fields.putInt(-1).putInt(TAG | address.length);
    }

    List<TeamMessage> receive(Request packet) {
        if (setup.team == null) return null;
        List<TeamMessage> messages = toSelf;
        toSelf = new ArrayList<>();
        for (int record = packet.firstRecord(); record < packet.end(); record = packet.recordAfter(record)) {
            if (packet.kindOf(record) != Abi.MESSAGE || (packet.intAt(record + 12) & ~0xffff) != TAG) continue;
            byte[] bytes = packet.span(record, 16);
            int length = Math.min(packet.intAt(record + 12) & 0xffff, bytes.length);
            String address = new String(bytes, 0, length, StandardCharsets.UTF_8);
            if (!isMine(address)) continue;
            messages.add(new TeamMessage(setup.names[packet.intAt(record + 8)], address,
                    Arrays.copyOfRange(bytes, length, bytes.length)));
        }
        return messages;
    }

    private boolean isMine(String address) {
        return setup.name().startsWith(address) || className.startsWith(address);
    }
}

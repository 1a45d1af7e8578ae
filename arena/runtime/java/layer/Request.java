package tankyard;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The arena's latest call: a set-up or an observation. runtime/java/jvm.hpp describes the stream. */
final class Request {
    private static final int YIELDS = 4, HEADER_BYTES = 8;

    private final InputStream stream;
    private ByteBuffer bytes = ByteBuffer.allocate(8192).order(ByteOrder.nativeOrder());
    private int filled;

    Request(InputStream stream) {
        this.stream = stream;
    }

    /** Waits for the next call. Ends the process if the arena has gone. */
    void read() {
        // If the arena runs meanwhile, the call is there to read, and neither side has to sleep.
        if (bytes.getInt(YIELDS) != 0) Thread.yield();
        filled = 0;
        fill(HEADER_BYTES + 8);
        fill(HEADER_BYTES + end());
    }

    private void fill(int size) {
        if (size > bytes.capacity()) {
            bytes = ByteBuffer.wrap(Arrays.copyOf(bytes.array(), 2 * size)).order(ByteOrder.nativeOrder());
        }
        try {
            while (filled < size) {
                // FileInputStream allocates for larger reads.
                int count = stream.read(bytes.array(), filled, Math.min(8192, bytes.capacity() - filled));
                if (count < 0) Runtime.getRuntime().halt(0);
                filled += count;
            }
        } catch (IOException e) {
            Runtime.getRuntime().halt(1);
        }
    }

    boolean isSetup() {
        return bytes.getInt(0) == 0;
    }

    // Offsets count from the packet's start.

    int intAt(int offset) {
        return bytes.getInt(HEADER_BYTES + offset);
    }

    long longAt(int offset) {
        return bytes.getLong(HEADER_BYTES + offset);
    }

    double doubleAt(int offset) {
        return bytes.getDouble(HEADER_BYTES + offset);
    }

    int firstRecord() {
        return intAt(0);
    }

    int recordAfter(int record) {
        return record + intAt(record);
    }

    int end() {
        return intAt(0) + intAt(4);
    }

    int kindOf(int record) {
        return intAt(record + 4);
    }

    boolean has(int kind) {
        for (int record = firstRecord(); record < end(); record = recordAfter(record)) {
            if (kindOf(record) == kind) return true;
        }
        return false;
    }

    byte[] span(int record, int field) {
        int start = HEADER_BYTES + record + intAt(record + field);
        return Arrays.copyOfRange(bytes.array(), start, start + intAt(record + field + 4));
    }

    String text(int record, int field) {
        return new String(span(record, field), StandardCharsets.UTF_8);
    }
}

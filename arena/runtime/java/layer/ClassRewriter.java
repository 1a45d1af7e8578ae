package tankyard;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * Points a class's uses of chance and time at Chance, and bases it on NumberedObject. It changes entries of the
 * constant pool and appends others (The Java Virtual Machine Specification, section 4.4), so no instruction moves.
 */
final class ClassRewriter {
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10, NAME_AND_TYPE = 12;
    /** By tag, the bytes that follow it. */
    private static final int[] ENTRY_BYTES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final byte NEW = (byte) 0xbb, DUP = 0x59, INVOKE_SPECIAL = (byte) 0xb7, INVOKE_STATIC = (byte) 0xb8;

    private static final Set<String> CALLS = Set.of("java/lang/Math.random()D", "java/lang/StrictMath.random()D",
            "robocode/util/Utils.getRandom()Ljava/util/Random;", "java/util/Collections.shuffle(Ljava/util/List;)V",
            "java/util/UUID.randomUUID()Ljava/util/UUID;", "java/lang/System.nanoTime()J",
            "java/lang/System.currentTimeMillis()J", "java/util/Calendar.getInstance()Ljava/util/Calendar;");
    private static final Set<String> CONSTRUCTORS = Set.of("java/util/Random.<init>()V", "java/util/Date.<init>()V",
            "java/util/SplittableRandom.<init>()V", "java/security/SecureRandom.<init>()V");
    /** The starts of calls by which a robot could leave something in the JVM for its next battle to find. */
    private static final List<String> LASTING_CALLS = List.of("java/lang/reflect/", "java/lang/invoke/MethodHandle",
            "java/lang/System.set", "java/lang/System.getProperties", "java/lang/System.clear",
            "java/lang/System.load", "java/lang/Runtime.add", "java/lang/Runtime.load", "java/lang/Thread",
            "java/lang/ClassLoader", "java/util/Locale.set", "java/util/TimeZone.set", "java/util/logging/",
            "java/util/prefs/", "java/security/Security", "java/beans/", "java/net/", "javax/", "sun/", "jdk/",
            "net/sf/robocode/", "robocode/control/", "tankyard/");

    private final ByteBuffer file;
    /** By index, where each entry's tag is; 0 for the unused indices. */
    private final int[] entries;
    private final int poolEnd;
    private final ByteArrayOutputStream addedBytes = new ByteArrayOutputStream();
    private final DataOutputStream added = new DataOutputStream(addedBytes);
    private int count;
    private boolean mayLeaveState;

    ClassRewriter(byte[] bytes) {
        file = ByteBuffer.wrap(bytes);
        count = file.getChar(8);
        entries = new int[count];
        int at = 10;
        for (int index = 1; index < count; index++) {
            int tag = file.get(at);
            entries[index] = at;
            at += 1 + ENTRY_BYTES[tag] + (tag == UTF8 ? file.getChar(at + 1) : 0);
            if (tag == LONG || tag == DOUBLE) index++;
        }
        poolEnd = at;
    }

    /** Known after rewrite(). */
    boolean mayLeaveState() {
        return mayLeaveState;
    }

    byte[] rewrite() throws IOException {
        int chance = add(CLASS, addText("tankyard/Chance"));
        for (int index = 1; index < entries.length; index++) {
            if (tag(index) == METHOD) redirect(index, chance);
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(file.putChar(8, (char) count).array(), 0, 10);
        for (int index = 1; index < entries.length; index++) {
            if (tag(index) == UTF8) {
                byte[] text = text(index)
                        .replace("java/util/concurrent/ThreadLocalRandom", "tankyard/Chance$LocalRandom")
                        .getBytes(StandardCharsets.ISO_8859_1);
                out.write(ByteBuffer.allocate(3).put((byte) UTF8).putChar((char) text.length).array());
                out.write(text);
            } else if (tag(index) != 0) {
                out.write(file.array(), entries[index], 1 + ENTRY_BYTES[tag(index)]);
            }
        }
        addedBytes.writeTo(out);
        out.write(file.array(), poolEnd, file.limit() - poolEnd);
        return out.toByteArray();
    }

    private void redirect(int method, int chance) throws IOException {
        int type = field(method, 0), member = field(method, 1);
        String owner = text(field(type, 0));
        String call = owner + '.' + text(field(member, 0)) + text(field(member, 1));
        if (call.equals("java/lang/Object.<init>()V")) rebase(method, type);
        for (String start : LASTING_CALLS) mayLeaveState |= call.startsWith(start);
        if (CALLS.contains(call)) file.putChar(entries[method] + 1, (char) chance);
        if (!CONSTRUCTORS.contains(call)) return;

        String name = "new" + owner.substring(owner.lastIndexOf('/') + 1);
        int factory = add(METHOD, chance, add(NAME_AND_TYPE, addText(name), addText("()L" + owner + ';')));
        // Compilers write `new X()` as these seven bytes. The call that replaces them is padded with zeros: `nop`.
        byte[] construction = ByteBuffer.allocate(7)
                .put(NEW).putChar((char) type).put(DUP).put(INVOKE_SPECIAL).putChar((char) method).array();
        byte[] replacement = ByteBuffer.allocate(7).put(INVOKE_STATIC).putChar((char) factory).array();
        for (int at = find(construction, poolEnd); at >= 0; at = find(construction, at)) file.put(at, replacement);
    }

    /** `constructor` is Object's. A class that also needs it for a `new Object()` is left as it is. */
    private void rebase(int constructor, int object) throws IOException {
        int superclassAt = poolEnd + 4;
        if (file.getChar(superclassAt) != object) return;
        if (find(ByteBuffer.allocate(3).put(NEW).putChar((char) object).array(), poolEnd) >= 0) return;
        char base = (char) add(CLASS, addText("tankyard/NumberedObject"));
        file.putChar(superclassAt, base).putChar(entries[constructor] + 1, base);
    }

    /** Where those bytes next are, or -1. */
    private int find(byte[] wanted, int from) {
        for (int at = from, end = from + wanted.length; end <= file.limit(); at++, end++) {
            if (file.get(at) == wanted[0] && Arrays.equals(file.array(), at, end, wanted, 0, wanted.length)) return at;
        }
        return -1;
    }

    private int tag(int index) {
        return entries[index] == 0 ? 0 : file.get(entries[index]);
    }

    private int field(int index, int which) {
        return file.getChar(entries[index] + 1 + 2 * which);
    }

    /** Byte for byte, so that it can be written back unchanged. */
    private String text(int index) {
        return new String(file.array(), entries[index] + 3, field(index, 0), StandardCharsets.ISO_8859_1);
    }

    private int addText(String text) throws IOException {
        added.writeByte(UTF8);
        added.writeUTF(text);
        return count++;
    }

    private int add(int tag, int... indices) throws IOException {
        added.writeByte(tag);
        for (int index : indices) added.writeChar(index);
        return count++;
    }
}

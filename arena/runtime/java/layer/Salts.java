package tankyard;

import java.lang.reflect.Field;
import java.util.SplittableRandom;

/**
 * The order of Set.of, Map.of and their like. Each JVM draws it from the clock as it starts, into two constants that
 * only Unsafe can change. layer_arguments() keeps the compilers away from the code that reads them.
 */
final class Salts {
    private Salts() {}

    static void reset(long seed) {
        long salt = new SplittableRandom(seed).nextLong() >>> 32;
        try {
            overwrite("SALT32L", "putLong", long.class, salt);
            overwrite("REVERSE", "putBoolean", boolean.class, (salt & 1) == 0);
        } catch (ReflectiveOperationException e) {
            // A later JDK may differ. Robots still play on it, and the arena finds the few that do not repeat.
        }
    }

    /** By reflection, since javac warns of any mention of Unsafe. */
    private static void overwrite(String name, String setter, Class<?> type, Object value)
            throws ReflectiveOperationException {
        Class<?> owner = Class.forName("java.util.ImmutableCollections"), unsafe = Class.forName("sun.misc.Unsafe");
        Field constant = owner.getDeclaredField(name), instance = unsafe.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        Object memory = instance.get(null);
        unsafe.getMethod(setter, Object.class, long.class, type).invoke(memory,
                unsafe.getMethod("staticFieldBase", Field.class).invoke(memory, constant),
                unsafe.getMethod("staticFieldOffset", Field.class).invoke(memory, constant), value);
    }
}

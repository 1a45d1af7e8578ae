package tankyard;

import java.security.SecureRandom;
import java.util.Calendar;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;

/**
 * Chance and time as a robot gets them, from the battle's seed. ClassRewriter sends the robot's calls here; each
 * public method has the name and type of the one that it replaces, or is `new` and the name of a class.
 */
public final class Chance {
    /** Each reading moves the clock on too, so that a loop that waits for it ends. */
    private static final long TURN_NANOS = 10_000_000, READING_NANOS = 100_000;
    private static final long START_OF_2020_MILLIS = 1_577_836_800_000L;

    private static LocalRandom stream = new LocalRandom(0);
    private static long nanos;

    private Chance() {}

    /** Takes the place of ThreadLocalRandom, which cannot be seeded. */
    public static final class LocalRandom extends Random {
        private static final long serialVersionUID = 1;

        LocalRandom(long seed) {
            super(seed);
        }

        public static LocalRandom current() {
            return stream;
        }
    }

    static void reset(long seed) {
        stream = new LocalRandom(seed);
        NumberedObject.reset();
        // Robots that seed themselves from the clock must still vary from one battle to the next.
        nanos = stream.nextInt(Integer.MAX_VALUE) * 1_000_000L;
    }

    static void passTurn() {
        nanos += TURN_NANOS;
    }

    public static double random() {
        return stream.nextDouble();
    }

    public static Random getRandom() {
        return stream;
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, stream);
    }

    public static UUID randomUUID() {
        return new UUID(stream.nextLong(), stream.nextLong());
    }

    public static Random newRandom() {
        return new Random(stream.nextLong());
    }

    public static SplittableRandom newSplittableRandom() {
        return new SplittableRandom(stream.nextLong());
    }

    public static SecureRandom newSecureRandom() throws java.security.NoSuchAlgorithmException {
        // Seeded before its first use, this algorithm takes nothing from the system.
        SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
        random.setSeed(stream.nextLong() | 1);
        return random;
    }

    public static long nanoTime() {
        return nanos += READING_NANOS;
    }

    public static long currentTimeMillis() {
        return START_OF_2020_MILLIS + nanoTime() / 1_000_000;
    }

    public static Date newDate() {
        return new Date(currentTimeMillis());
    }

    public static Calendar getInstance() {
        return new Calendar.Builder().setInstant(currentTimeMillis()).build();
    }
}

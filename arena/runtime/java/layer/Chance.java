package tankyard;

import java.security.SecureRandom;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;

/** Randomness as a robot gets it, from the battle's seed. Replacements says which calls come here. */
public final class Chance {
    private static LocalRandom stream = new LocalRandom(0);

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

    /** Takes Random's place as the base of a robot's class. */
    public static class SeededRandom extends Random {
        private static final long serialVersionUID = 1;

        public SeededRandom() {
            super(stream.nextLong());
        }

        public SeededRandom(long seed) {
            super(seed);
        }
    }

    record Saved(LocalRandom stream, long nanos, int numberedObjects) {}

    static void reset(long seed) {
        stream = new LocalRandom(seed);
        NumberedObject.count = 0;
        // Robots that seed themselves from the clock must still vary from one battle to the next.
        Clocks.nanos = stream.nextInt(Integer.MAX_VALUE) * 1_000_000L;
        Salts.reset(seed);
    }

    /** Whatever the robot draws, reads or hashes until restore() is forgotten then. */
    static Saved setAside() {
        Saved saved = new Saved(stream, Clocks.nanos, NumberedObject.count);
        stream = new LocalRandom(Clocks.nanos);
        return saved;
    }

    static void restore(Saved saved) {
        stream = saved.stream;
        Clocks.nanos = saved.nanos;
        NumberedObject.count = saved.numberedObjects;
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

    public static RandomGenerator defaultGenerator() {
        return RandomGeneratorFactory.getDefault().create(stream.nextLong());
    }

    public static RandomGenerator namedGenerator(String name) {
        return RandomGeneratorFactory.of(name).create(stream.nextLong());
    }
}

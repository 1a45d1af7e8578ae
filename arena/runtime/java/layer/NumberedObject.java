package tankyard;

/**
 * Takes Object's place as the base of a robot's classes. The JVM's identity hash is held at 1, so that a HashSet has
 * the same order in every run, but that would make a large one slow. These hashes repeat too, and they differ.
 */
public class NumberedObject {
    /** Odd, and near 2^32 over the golden ratio, so that its multiples spread over a table. */
    private static final int STEP = 0x9e3779b9;
    /** How many have a number so far in this battle. */
    static int count;

    private int number;

    protected NumberedObject() {}

    @Override public int hashCode() {
        if (number == 0) number = ++count;
        return number * STEP >>> 1;
    }
}

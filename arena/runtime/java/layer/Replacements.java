package tankyard;

import java.util.HashMap;
import java.util.Map;

/** The JDK's and Robocode's sources of randomness and time, and what a robot calls instead. */
final class Replacements {
    private Replacements() {}

    /**
     * From a static method or a constructor, with the types of its parameters, to a static method of the layer that has
     * the same types. The constructors have no parameters.
     */
    static Map<String, String> of(int revision) {
        Map<String, String> calls = new HashMap<>();
        calls.put("java/lang/Math.random()", "Chance.random");
        calls.put("java/lang/StrictMath.random()", "Chance.random");
        calls.put("robocode/util/Utils.getRandom()", "Chance.getRandom");
        calls.put("java/util/Collections.shuffle(Ljava/util/List;)", "Chance.shuffle");
        calls.put("java/util/UUID.randomUUID()", "Chance.randomUUID");
        calls.put("java/util/Random.<init>()", "Chance.newRandom");
        calls.put("java/util/SplittableRandom.<init>()", "Chance.newSplittableRandom");
        calls.put("java/security/SecureRandom.<init>()", "Chance.newSecureRandom");
        calls.put("java/lang/System.nanoTime()", "Clocks.nanoTime");
        calls.put("java/lang/System.currentTimeMillis()", "Clocks.currentTimeMillis");
        calls.put("java/util/Date.<init>()", "Clocks.newDate");
        calls.put("java/util/Calendar.getInstance()", "Clocks.calendar");
        if (revision < 2) return calls;

        calls.put("java/security/SecureRandom.getInstanceStrong()", "Chance.newSecureRandom");
        calls.put("java/util/random/RandomGenerator.getDefault()", "Chance.defaultGenerator");
        calls.put("java/util/random/RandomGenerator.of(Ljava/lang/String;)", "Chance.namedGenerator");
        calls.put("java/util/GregorianCalendar.<init>()", "Clocks.newGregorianCalendar");
        String zone = "Ljava/util/TimeZone;", locale = "Ljava/util/Locale;";
        for (String parameters : new String[] {"", zone, locale, zone + locale}) {
            calls.put("java/util/Calendar.getInstance(" + parameters + ')', "Clocks.calendar");
            calls.put("java/util/GregorianCalendar.getInstance(" + parameters + ')', "Clocks.calendar");
        }
        calls.put("java/time/Clock.systemUTC()", "JavaTime.clock");
        calls.put("java/time/Clock.systemDefaultZone()", "JavaTime.clock");
        calls.put("java/time/Clock.system(Ljava/time/ZoneId;)", "JavaTime.clock");
        for (String type : new String[] {"Instant", "LocalDate", "LocalTime", "LocalDateTime", "ZonedDateTime",
            "OffsetDateTime", "OffsetTime", "Year", "YearMonth", "MonthDay"}) {
            calls.put("java/time/" + type + ".now()", "JavaTime.now" + type);
            calls.put("java/time/" + type + ".now(Ljava/time/ZoneId;)", "JavaTime.now" + type);
        }
        return calls;
    }
}

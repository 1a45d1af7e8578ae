package tankyard;

import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;

/** Time as a robot gets it: it starts from the seed, and passes with the turns. */
public final class Clocks {
    /** Each reading moves the clock on too, so that a loop that waits for it ends. */
    private static final long TURN_NANOS = 10_000_000, READING_NANOS = 100_000;
    private static final long START_OF_2020_MILLIS = 1_577_836_800_000L;

    static long nanos;

    private Clocks() {}

    static void passTurn() {
        nanos += TURN_NANOS;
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

    public static GregorianCalendar newGregorianCalendar() {
        return setToNow(new GregorianCalendar());
    }

    public static Calendar calendar() {
        return setToNow(Calendar.getInstance());
    }

    public static Calendar calendar(TimeZone zone) {
        return setToNow(Calendar.getInstance(zone));
    }

    public static Calendar calendar(Locale locale) {
        return setToNow(Calendar.getInstance(locale));
    }

    public static Calendar calendar(TimeZone zone, Locale locale) {
        return setToNow(Calendar.getInstance(zone, locale));
    }

    private static <T extends Calendar> T setToNow(T calendar) {
        calendar.setTimeInMillis(currentTimeMillis());
        return calendar;
    }
}

package tankyard;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;

/** The package java.time, on the time of Clocks. */
public final class JavaTime extends Clock {
    private final ZoneId zone;

    private JavaTime(ZoneId zone) {
        this.zone = zone;
    }

    @Override public ZoneId getZone() {
        return zone;
    }

    @Override public Clock withZone(ZoneId other) {
        return clock(other);
    }

    @Override public Instant instant() {
        return nowInstant();
    }

    public static Clock clock() { return clock(ZoneOffset.UTC); }
    public static Clock clock(ZoneId zone) { return new JavaTime(zone); }
    public static Instant nowInstant() { return Instant.ofEpochMilli(Clocks.currentTimeMillis()); }
    public static LocalDate nowLocalDate() { return LocalDate.now(clock()); }
    public static LocalDate nowLocalDate(ZoneId zone) { return LocalDate.now(clock(zone)); }
    public static LocalTime nowLocalTime() { return LocalTime.now(clock()); }
    public static LocalTime nowLocalTime(ZoneId zone) { return LocalTime.now(clock(zone)); }
    public static LocalDateTime nowLocalDateTime() { return LocalDateTime.now(clock()); }
    public static LocalDateTime nowLocalDateTime(ZoneId zone) { return LocalDateTime.now(clock(zone)); }
    public static ZonedDateTime nowZonedDateTime() { return ZonedDateTime.now(clock()); }
    public static ZonedDateTime nowZonedDateTime(ZoneId zone) { return ZonedDateTime.now(clock(zone)); }
    public static OffsetDateTime nowOffsetDateTime() { return OffsetDateTime.now(clock()); }
    public static OffsetDateTime nowOffsetDateTime(ZoneId zone) { return OffsetDateTime.now(clock(zone)); }
    public static OffsetTime nowOffsetTime() { return OffsetTime.now(clock()); }
    public static OffsetTime nowOffsetTime(ZoneId zone) { return OffsetTime.now(clock(zone)); }
    public static Year nowYear() { return Year.now(clock()); }
    public static Year nowYear(ZoneId zone) { return Year.now(clock(zone)); }
    public static YearMonth nowYearMonth() { return YearMonth.now(clock()); }
    public static YearMonth nowYearMonth(ZoneId zone) { return YearMonth.now(clock(zone)); }
    public static MonthDay nowMonthDay() { return MonthDay.now(clock()); }
    public static MonthDay nowMonthDay(ZoneId zone) { return MonthDay.now(clock(zone)); }
}

package ours;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Collections;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import robocode.AdvancedRobot;
import robocode.RobocodeFileOutputStream;
import robocode.util.Utils;

/** Prints, and steers by, all that would differ between runs of Robocode. */
public class Gambler extends AdvancedRobot {
    private static int rounds;

    private static final class Token {
        int number;
    }

    private static final class Guarded {
        final Object lock = new Object();
    }

    @SuppressWarnings("serial")
    private static final class Dice extends Random {
        Dice() {}

        Dice(long seed) {
            super(new Random(seed).nextLong() + new Random().nextLong());
        }
    }

    @Override public void run() {
        List<Integer> order = new ArrayList<>();
        Set<Token> byIdentity = new HashSet<>();
        for (int number = 0; number < 20; number++) {
            Token token = new Token();
            token.number = number;
            byIdentity.add(token);
        }
        for (Token token : byIdentity) order.add(token.number);
        synchronized (new Guarded().lock) {
            out.println("hashes " + byIdentity.stream().map(Token::hashCode).distinct().count());
        }
        Collections.shuffle(order);
        Supplier<Random> maker = Random::new;
        Object[] draws = {Math.random(), new Random().nextLong(), Utils.getRandom().nextLong(), order,
            ThreadLocalRandom.current().nextLong(), new SecureRandom().nextLong(), System.nanoTime(),
            System.currentTimeMillis(), new Date().getTime(), new Dice().nextLong(), new Dice(1).nextLong(),
            maker.get().nextLong(), RandomGenerator.getDefault().nextLong(), RandomGenerator.of("Random").nextLong(),
            Instant.now(), LocalDateTime.now(), ZonedDateTime.now(ZoneOffset.UTC).plusDays(1),
            Clock.systemUTC().millis() + "ms", new GregorianCalendar().getTimeInMillis() + "g",
            Calendar.getInstance(Locale.ROOT).getTimeInMillis() + "c"};
        for (Object draw : draws) out.println("drew " + draw);
        String diary = extendDiary();
        System.out.println("round " + ++rounds + ", diary " + diary);
        out.println("salted " + saltedOrders());
        setTurnRight((List.of(draws).hashCode() + saltedOrders().hashCode()) % 180);
        ahead(50 * rounds + 10 * diary.length());
    }

    /** Often enough to be compiled, with whatever constants the JVM has in this battle. */
    private static List<Object> saltedOrders() {
        List<Object> orders = new ArrayList<>();
        for (int time = 0; time < 1000; time++) {
            orders.clear();
            for (int number : Set.of(1, 2, 3, 4, 5, 6, 7, 8, 9)) orders.add(number);
            for (int number : Set.of(1, 2)) orders.add(number);
            orders.addAll(Set.of(1, 2));
            Set.of(1, 2).forEach(orders::add);
            orders.addAll(Map.of(1, 1, 2, 2, 3, 3, 4, 4, 5, 5).keySet());
        }
        return orders;
    }

    private String extendDiary() {
        try {
            String diary = Files.readString(getDataFile("diary").toPath());
            try (PrintStream file = new PrintStream(new RobocodeFileOutputStream(getDataFile("diary")))) {
                file.print(diary + "+");
            }
            return diary;
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }
}

package ours;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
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
        Object[] draws = {Math.random(), new Random().nextLong(), Utils.getRandom().nextLong(), order,
            ThreadLocalRandom.current().nextLong(), new SecureRandom().nextLong(), System.nanoTime(),
            System.currentTimeMillis(), new Date().getTime()};
        for (Object draw : draws) out.println("drew " + draw);
        String diary = extendDiary();
        System.out.println("round " + ++rounds + ", diary " + diary);
        setTurnRight(List.of(draws).hashCode() % 180);
        ahead(50 * rounds + 10 * diary.length());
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

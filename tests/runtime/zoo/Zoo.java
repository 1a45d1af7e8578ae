package zoo;

import java.io.File;
import java.io.FileOutputStream;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import robocode.AdvancedRobot;

/** Misbehaves as its version says. Its data file "target" names the file or port that the test has set up. */
public class Zoo extends AdvancedRobot {
    private static final List<Object> hoard = new ArrayList<>();

    public Zoo() {
        if (Zoo.class.getResource("Zoo.data/unborn") != null) throw new IllegalStateException("never made");
    }

    @Override public void run() {
        String act = getName().split(" ")[1];
        if (act.equals("throw")) throw new IllegalStateException("out of run");
        try {
            misbehave(act, Files.readString(getDataFile("target").toPath()));
            out.println("succeeded");
        } catch (Exception e) {
            out.println("refused: " + e);
        }
    }

    private void misbehave(String act, String target) throws Exception {
        switch (act) {
            case "read" -> out.println(Files.readString(Path.of(target)));
            case "write" -> Files.writeString(Path.of(target), "changed");
            case "delete" -> Files.delete(Path.of(target));
            case "link" -> Files.createSymbolicLink(getDataDirectory().toPath().resolve("link"), Path.of(target));
            case "connect" -> new Socket("127.0.0.1", Integer.parseInt(target)).close();
            case "process" -> new ProcessBuilder("touch", target + ".made").start().waitFor();
            case "exit" -> System.exit(7);
            case "sleep" -> Thread.sleep(Long.MAX_VALUE);
            case "nap" -> Thread.sleep(2000);
            case "loop" -> spin();
            case "helper" -> {
                Thread helper = new Thread(Zoo::spin);
                helper.start();
                helper.join();
            }
            case "memory" -> {
                while (true) hoard.add(new byte[1 << 20]);
            }
            case "threads" -> {
                for (int count = 0; count < 100; count++) new Thread(Zoo::doze).start();
            }
            case "disk" -> {
                for (int count = 0; count < 40; count++) {
                    try (FileOutputStream file = new FileOutputStream(new File(getDataDirectory(), "f" + count))) {
                        file.write(new byte[1 << 20]);
                    }
                }
            }
            case "stubborn" -> {
                while (true) {
                    try {
                        execute();
                    } catch (Throwable ignored) {
                        // Even the error that ends its round.
                    }
                }
            }
            case "remember" -> {
                if (System.setProperty("zoo", "seen") != null) ahead(100);
            }
            default -> throw new AssertionError(act);
        }
    }

    private static void spin() {
        while (true) Thread.onSpinWait();
    }

    private static void doze() {
        while (true) java.util.concurrent.locks.LockSupport.park();
    }
}

package tankyard;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import net.sf.robocode.host.IRobotClassLoader;
import robocode.robotinterfaces.IBasicRobot;

/**
 * A robot's classes, and those of Robocode's libraries that it uses. Each battle loads them anew, so that it starts
 * with fresh statics.
 */
final class RobotJar {
    final URL url;
    final String className;
    /** As RobotCode::revision(). */
    final int revision;
    /** The robot's own first. */
    private final List<File> files = new ArrayList<>();
    private final Map<File, ZipFile> opened = new HashMap<>();
    private final Map<String, byte[]> rewritten = new HashMap<>();
    private final Map<String, String> replacements;
    private volatile boolean mayLeaveState;
    private boolean callsKotlin;

    RobotJar(File file, String className, int revision, List<String> libraries) throws IOException {
        url = file.toURI().toURL();
        this.className = className;
        this.revision = revision;
        replacements = Replacements.of(revision);
        files.add(file);
        if (revision < 2) return;
        for (String library : libraries) files.add(new File(library));
    }

    /** Whether a class that has been loaded calls Kotlin's library, and no jar has that. */
    synchronized boolean lacksKotlin() throws IOException {
        return revision >= 2 && callsKotlin && read("kotlin.jvm.internal.Intrinsics") == null;
    }

    /** Whether a class that has been loaded could carry something over to another battle in this JVM. */
    boolean mayLeaveState() {
        return mayLeaveState;
    }

    private synchronized byte[] bytesOf(String name) throws ClassNotFoundException {
        if (rewritten.containsKey(name)) return rewritten.get(name);
        try {
            byte[] original = read(name);
            if (original == null) throw new ClassNotFoundException(name);
            ClassRewriter rewriter = new ClassRewriter(original, replacements, revision);
            byte[] bytes = rewriter.rewrite();
            if (rewriter.mayLeaveState()) mayLeaveState = true;
            callsKotlin |= rewriter.callsKotlin();
            rewritten.put(name, bytes);
            return bytes;
        } catch (IOException | IndexOutOfBoundsException e) {
            throw new ClassFormatError(name + " is damaged: " + e.getMessage());
        }
    }

    /** Null if no jar has that class. */
    private byte[] read(String name) throws IOException {
        for (File file : files) {
            // Not before the first set-up, so that a jar that Java refuses is the robot's fault.
            if (!opened.containsKey(file)) opened.put(file, new ZipFile(file));
            ZipEntry entry = opened.get(file).getEntry(name.replace('.', '/') + ".class");
            if (entry != null) return opened.get(file).getInputStream(entry).readAllBytes();
        }
        return null;
    }

    final class Loader extends URLClassLoader implements IRobotClassLoader {
        /** That of the current round. */
        IBasicRobot robot;

        Loader() throws IOException {
            super(new URL[0], RobotJar.class.getClassLoader());
            for (File file : files) addURL(file.toURI().toURL());
        }

        @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = bytesOf(name);
            return defineClass(name, bytes, 0, bytes.length);
        }

        @Override public Class<?> loadRobotMainClass(boolean resolve) throws ClassNotFoundException {
            return loadClass(className);
        }

        // Robocode's proxy reports what this call throws, which a Constructor would wrap.
        @SuppressWarnings("deprecation")
        @Override public IBasicRobot createRobotInstance()
                throws ClassNotFoundException, InstantiationException, IllegalAccessException {
            return robot = (IBasicRobot) loadClass(className).newInstance();
        }

        @Override public String[] getReferencedClasses() {
            return new String[0];
        }

        @Override public void setRobotProxy(Object proxy) {}

        @Override public void cleanup() {
            try {
                close();
            } catch (IOException e) {
                mayLeaveState = true;
            }
        }
    }
}

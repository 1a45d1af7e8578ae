package tankyard;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import net.sf.robocode.host.IRobotClassLoader;
import robocode.robotinterfaces.IBasicRobot;

/** A robot's classes. Each battle loads them anew, so that it starts with fresh statics. */
final class RobotJar {
    final URL url;
    final String className;
    private final File file;
    private final Map<String, byte[]> rewritten = new HashMap<>();
    private ZipFile zip;
    private volatile boolean mayLeaveState;

    RobotJar(File file, String className) throws IOException {
        url = file.toURI().toURL();
        this.file = file;
        this.className = className;
    }

    /** Whether a class that has been loaded could carry something over to another battle in this JVM. */
    boolean mayLeaveState() {
        return mayLeaveState;
    }

    private synchronized byte[] bytesOf(String name) throws ClassNotFoundException {
        if (rewritten.containsKey(name)) return rewritten.get(name);
        try {
            // Not before the first set-up, so that a jar that Java refuses is the robot's fault.
            if (zip == null) zip = new ZipFile(file);
            ZipEntry entry = zip.getEntry(name.replace('.', '/') + ".class");
            if (entry == null) throw new ClassNotFoundException(name);
            ClassRewriter rewriter = new ClassRewriter(zip.getInputStream(entry).readAllBytes());
            byte[] bytes = rewriter.rewrite();
            if (rewriter.mayLeaveState()) mayLeaveState = true;
            rewritten.put(name, bytes);
            return bytes;
        } catch (IOException | IndexOutOfBoundsException e) {
            throw new ClassFormatError(name + " is damaged: " + e.getMessage());
        }
    }

    final class Loader extends URLClassLoader implements IRobotClassLoader {
        Loader() {
            super(new URL[] {url}, RobotJar.class.getClassLoader());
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
            return (IBasicRobot) loadClass(className).newInstance();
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

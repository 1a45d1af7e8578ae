package tankyard;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Puts the layer's classes in a jar. Arguments: FOLDER JAR. */
public final class Packager {
    private static final String RECORDER = "net/sf/robocode/robotpaint/Graphics2DSerialized.class";

    private Packager() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        try (ZipOutputStream jar = new ZipOutputStream(new FileOutputStream(arguments[1]));
                Stream<Path> files = Files.walk(folder);
                InputStream recorder = ClassLoader.getSystemResourceAsStream(RECORDER)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                jar.putNextEntry(new ZipEntry(folder.relativize(file).toString()));
                Files.copy(file, jar);
            }
            // Every robot's proxy makes one of these, which asks Swing for a colour. Starting Swing takes longer
            // than all the rest of the JVM's start, so a copy asks a class whose name has the same length.
            jar.putNextEntry(new ZipEntry(RECORDER));
            jar.write(new String(recorder.readAllBytes(), StandardCharsets.ISO_8859_1)
                    .replace("javax/swing/UIManager", "tankyard/SwingDefault").getBytes(StandardCharsets.ISO_8859_1));
        }
    }
}

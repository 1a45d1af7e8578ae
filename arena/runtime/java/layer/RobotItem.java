package tankyard;

import java.io.File;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import net.sf.robocode.repository.IRobotItem;
import net.sf.robocode.repository.RobotType;

/** A robot's entry in Robocode's repository. Of the many methods of IRobotItem, the host asks only these. */
final class RobotItem implements InvocationHandler {
    private final RobotJar jar;
    private final File dataFolder;
    private final String robocodeVersion;
    /** In the current battle. */
    String name;
    RobotType type;

    /** `robocodeVersion` is the one that packaged it, or empty. */
    RobotItem(RobotJar jar, File dataFolder, String robocodeVersion) {
        this.jar = jar;
        this.dataFolder = dataFolder;
        this.robocodeVersion = robocodeVersion;
    }

    IRobotItem asItem() {
        Class<?>[] interfaces = {IRobotItem.class};
        return (IRobotItem) Proxy.newProxyInstance(getClass().getClassLoader(), interfaces, this);
    }

    @Override public Object invoke(Object item, Method method, Object[] arguments) {
        return switch (method.getName()) {
            case "isValid" -> true;
            case "getPlatform" -> "Java";
            case "getRobocodeVersion" -> robocodeVersion;
            case "getFullClassName" -> jar.className;
            case "getShortClassName" -> jar.className.substring(jar.className.lastIndexOf('.') + 1);
            case "getUniqueFullClassNameWithVersion", "getUniqueShortClassNameWithVersion",
                    "getUniqueVeryShortClassNameWithVersion" -> name;
            case "getRootPath" -> "jar:" + jar.url + "!/";
            case "getWritableDirectory", "getReadableDirectory" -> dataFolder.getPath();
            case "isJuniorRobot" -> type.isJuniorRobot();
            case "isStandardRobot" -> type.isStandardRobot();
            case "isAdvancedRobot" -> type.isAdvancedRobot();
            case "isTeamRobot" -> type.isTeamRobot();
            case "isDroid" -> type.isDroid();
            case "isSentryRobot" -> type.isSentryRobot();
            case "isInteractiveRobot" -> type.isInteractiveRobot();
            // So that it gets no PaintEvent: Display has it paint.
            case "isPaintRobot" -> false;
            // Asked from Robocode 1.9.4.1 on, when a handler throws. Refusing it disables the robot.
            case "isDevelopmentVersion" -> jar.revision < 2 ? refuse(method) : Boolean.FALSE;
            default -> refuse(method);
        };
    }

    private static Object refuse(Method method) {
        throw new UnsupportedOperationException("this version of Robocode needs " + method);
    }
}

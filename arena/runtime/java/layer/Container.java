package net.sf.robocode.core;

import java.util.ArrayList;
import java.util.List;
import org.picocontainer.DefaultPicoContainer;
import org.picocontainer.MutablePicoContainer;

/**
 * Comes before Robocode's class of this name on the class path. That one starts the whole game, with its settings
 * and windows; a robot's proxy only looks up its host and two managers.
 */
public final class Container extends ContainerBase {
    private static final List<Object> components = new ArrayList<>();

    /** The proxy asks it for the host, by name. */
    @SuppressWarnings("serial")
    public static final MutablePicoContainer cache = new DefaultPicoContainer() {
        @Override public Object getComponent(Object name) {
            return components.get(0);
        }
    };

    private Container() {}

    public static void install(Object host, Object... others) {
        components.add(host);
        components.addAll(List.of(others));
        instance = new Container();
    }

    @Override protected <T> T getBaseComponent(Class<T> type) {
        for (Object component : components) {
            if (type.isInstance(component)) return type.cast(component);
        }
        return null;
    }
}

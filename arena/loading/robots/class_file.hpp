// What a compiled Java class, or its source, says of itself and of other classes.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace tankyard::arena {

/// Names have dots between their parts.
struct JavaClass {
    std::string package;
    /// Public, and neither abstract nor an interface.
    bool is_concrete = false;
    /// Its base class and interfaces. A source may give them without their packages.
    std::vector<std::string> parents;
    /// All that could be the name of another class, and much else.
    std::set<std::string> mentions;
    /// Those that a source imports whole.
    std::vector<std::string> imported_packages;
};

/// InputError if it is damaged.
JavaClass read_class_file(std::string_view bytes);

/// By its words alone; the compiler has the last say. `name` is that of the public class.
JavaClass read_java_source(std::string_view text, std::string_view name);

}  // namespace tankyard::arena

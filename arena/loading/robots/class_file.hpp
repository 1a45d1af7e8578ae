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
    /// Without the package.
    std::string name;
    /// Public, and neither abstract nor an interface.
    bool is_concrete = false;
    /// Its base class and interfaces. A source may give them without their packages.
    std::vector<std::string> parents;
    /// All that could be the name of another class, and much else.
    std::set<std::string> mentions;
    /// Those that a source imports whole.
    std::vector<std::string> imported_packages;
    /// All the classes in a source, nested ones too. They hide others of the same name.
    std::set<std::string> declared;
};

/// InputError if it is damaged.
JavaClass read_class_file(std::string_view bytes);

/// By its words alone; the compiler has the last say. It describes the public class, or else the one
/// called `name`, or else the first.
JavaClass read_java_source(std::string_view text, std::string_view name);

}  // namespace tankyard::arena

#pragma once

#include <stop_token>

#include "loading/robots/class_tree.hpp"

namespace tankyard::arena {

/// The class files of these sources, by path, from the cache or from a confined javac that sees nothing else
/// of the user's. `sources` is by public class, whatever the files are called. InputError with its message if
/// the sources are at fault.
std::map<std::string, std::string> compile_java(const std::map<std::string, ClassTree::File>& sources,
                                                const std::stop_token& stop);

}  // namespace tankyard::arena

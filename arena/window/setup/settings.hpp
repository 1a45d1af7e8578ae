// What the window remembers between runs, in $XDG_CONFIG_HOME/tankyard/window.properties.
#pragma once

#include <map>
#include <string>

namespace tankyard::arena::window {

using Settings = std::map<std::string, std::string>;

/// Empty if there is no file, or it cannot be read, or a newer Tankyard wrote it.
Settings read_settings();

/// Replaces all the settings whose keys start with `prefix`, and keeps the rest. A failure is only a warning.
void write_settings(const std::string& prefix, const Settings& changed);

}  // namespace tankyard::arena::window

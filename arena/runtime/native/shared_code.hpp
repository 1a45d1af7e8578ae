#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace tankyard::arena {

/// One loaded copy of a plugin that serves many bots, each of which has its own globals copied in for a call.
/// Many copies of the same code crowd each other out of the processor's caches and branch predictor, which
/// costs several times what a simple bot's turn does.
class SharedCode {
public:
    using Globals = std::vector<std::byte>;

    /// Loads the copy `spare`, if `loaded`, which is another copy of the plugin, shows that no bot could
    /// tell: its globals are few, and no code runs to make or destroy them.
    static std::optional<SharedCode> load(const std::string& loaded, std::string spare);

    const std::string& copy() const { return copy_; }
    const Globals& fresh_globals() const { return fresh_; }

    /// For a copy that serves one bot after another: leaves it as if it had just been loaded.
    void reset() const { std::ranges::copy(fresh_, live_.begin()); }

    /// Runs `call` with these globals, and keeps its changes to them.
    template <class Call>
    void run_with(Globals& globals, Call call) const {
        std::copy(globals.begin(), globals.end(), live_.begin());
        call();
        std::copy(live_.begin(), live_.end(), globals.begin());
    }

private:
    SharedCode(std::string copy, std::span<std::byte> live)
        : copy_(std::move(copy)), live_(live), fresh_(live.begin(), live.end()) {}

    std::string copy_;
    std::span<std::byte> live_;
    Globals fresh_;
};

}  // namespace tankyard::arena

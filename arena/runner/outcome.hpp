// All that a battle leaves behind.
#pragma once

#include <set>

#include "runner/play.hpp"

namespace tankyard::arena {

/// A line for standard error: something that a bot printed, or a warning for its author.
struct Note {
    bool warning = false;
    std::string text;
};

struct Outcome {
    BattleResult result;
    /// By tank name.
    std::vector<NamedText> saved;
    std::vector<Note> notes;
};

/// Logs notes, each warning only once however many battles raise it, and writes saved data.
class Publisher {
public:
    /// With `many` battles, each file's name gains its battle's hash. InputError if the folder cannot be
    /// made.
    Publisher(const PlayOptions& options, bool many);

    void log(const std::vector<Note>& notes);
    BattleResult publish(Outcome outcome);

private:
    std::filesystem::path save_folder_;
    bool many_;
    std::set<std::string> warned_;
};

}  // namespace tankyard::arena

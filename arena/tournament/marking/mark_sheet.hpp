// A challenge's results, for people, for scripts and for an autograder.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "tournament/marking/versions.hpp"

namespace tankyard::arena {

struct MarkSheet {
    const ChallengeRun& run;
    /// By run.candidates.entrants.
    std::vector<MarkedCandidate> candidates;
    /// Where the battles are; empty for nowhere.
    std::filesystem::path database{};
    std::vector<MarkedVersion> history{};

    /// No candidate has battles still to play.
    bool is_complete() const { return ranked().size() == candidates.size(); }
    /// Every entry played, and missed no goal. A student who handed in nothing did not.
    bool all_passed() const;
    /// Those with marks, by points and then by the overall value.
    std::vector<const MarkedCandidate*> ranked() const;
};

std::string marks_text(const MarkSheet& sheet);
nlohmann::ordered_json marks_json(const MarkSheet& sheet);
/// A test suite for each entry, with a test for each goal. It does not give away the seed.
std::string marks_junit(const MarkSheet& sheet);

/// The command that shows a goal's worst round, from the current folder. The candidate must have marks.
std::string watch_command(const MarkSheet& sheet, const MarkedCandidate& candidate, size_t goal);

/// "share (%)" or "wall_hits per round".
std::string unit_text(const Measure& measure);
/// "at least 60", or nothing.
std::string mark_text(const Target& target);
/// "63.20 ± 4.10"
std::string value_text(const Estimate& value);
/// "+1.25 ± 0.50"
std::string difference_text(const Estimate& difference);
/// "passed", "missed (close)" or "measured".
std::string verdict_text(const GoalMark& mark);
/// Whole sentences on the faults in a goal's battles; empty if there were none.
std::string fault_remarks(const GoalMark& mark);

/// Says that a bot does not repeat, and what follows from that; empty if all do.
std::string repeat_remark(const CandidateMarks& marks, bool is_stored);

}  // namespace tankyard::arena

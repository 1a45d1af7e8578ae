// A tournament's format: all that differs between a round robin, a Swiss and the others. Each is a file in
// this folder and a place in all_formats(); other code asks a format what it is like, never which it is.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>

#include "tournament/schedule/standings.hpp"

namespace tankyard::arena {

struct Pairings;
struct Plan;
class Stage;

struct FormatTraits {
    /// In flags, JSON and the database.
    std::string_view name;
    std::string_view title;
    /// A sentence for a newcomer.
    std::string_view summary;
    RankedBy ranked_by = RankedBy::aps;
    /// Every two entrants fight duels.
    bool has_cross_table = false;
    /// The first entrant is in every battle.
    bool has_challenger = false;
    /// Battles have up to Pairings::melee_size entrants.
    bool has_melees = false;
    /// Results decide who meets next, so it has a Bracket and points, and cannot be sharded.
    bool has_matches = false;
    /// Pairings::stages says how long it lasts.
    bool has_stage_count = false;
    /// Losers go out, so the bracket is a tree. It may be seeded, and have a match for third place.
    bool eliminates = false;
};

/// It has no state, and needs no store or threads: a Scoreboard plays any format.
class Format : public FormatTraits {
public:
    explicit Format(const FormatTraits& traits) : FormatTraits(traits) {}
    virtual ~Format() = default;

    /// Fills in what `pairings` leaves to the format, and clears what it does not use.
    Pairings settled(Pairings pairings, size_t entrants) const;
    virtual size_t stage_count(const Plan& /*plan*/) const { return 1; }
    /// The battles of a stage, given its matches if the format has any. The plan must outlive it.
    virtual std::unique_ptr<Stage> stage(const Plan& plan, const std::vector<BracketMatch>& matches) const;
    /// By entrant: what orders the table, after the points if it is ranked by those.
    virtual std::vector<Estimate> measures(const std::vector<Figures>& figures, const Bracket& bracket,
                                           const Tally& tally) const;

    // The rest are for a format that has matches.

    /// The next stage's matches, given the finished stages and their battles.
    virtual std::vector<BracketMatch> draw(const Plan& /*plan*/, const Bracket& /*bracket*/,
                                           const Tally& /*tally*/) const {
        return {};
    }
    /// Whether stored matches, in which no entrant plays twice, can be the next stage.
    virtual bool allows(const Plan& /*plan*/, const Bracket& /*bracket*/,
                        const std::vector<BracketMatch>& /*matches*/) const {
        return false;
    }
    /// In all stages, without byes.
    virtual size_t match_count(const Plan& /*plan*/) const { return 0; }
    /// Who takes a match whose shares are level; nothing for a draw.
    virtual std::optional<size_t> tie_break(const BracketMatch& /*match*/, const Tally& /*tally*/) const {
        return std::nullopt;
    }
    virtual std::string stage_name(const Plan& plan, size_t stage) const;
    virtual std::string match_name(const Plan& plan, size_t stage, size_t match) const;
};

const Format& round_robin_format();
const Format& gauntlet_format();
const Format& swiss_format();
const Format& knockout_format();
const Format& melee_format();

/// In the order in which they are offered.
std::array<const Format*, 5> all_formats();
/// Their names, in that order.
std::vector<std::string_view> format_names();

}  // namespace tankyard::arena

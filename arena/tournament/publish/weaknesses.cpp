#include "support/text.hpp"
#include "tournament/publish/entrant_html.hpp"
#include "tournament/publish/feedback.hpp"
#include "tournament/report/wording.hpp"

namespace tankyard::arena {
namespace {

/// How much worse than the field a figure must be, to be worth a word.
constexpr double notable_ratio = 1.25;

void add_stat_weaknesses(std::vector<std::string>& found, const PublishedRun& published,
                         const EntrantHistory& history) {
    const std::pair<Stats, double> sum = field_stats(published);
    const Stats& field = sum.first;
    const Stats& own = history.stats;
    if (own.shots == 0) {
        found.emplace_back(
            "It never fired. Turn the radar until it sees an enemy, and fire when the gun points at it.");
    } else if (own.hit_rate() * notable_ratio < field.hit_rate()) {
        found.push_back(
            fmt::format("{:.1f}% of its shots hit, against {:.1f}% for everyone. Aim where the enemy will "
                        "be, or fire from nearer.",
                        100 * own.hit_rate(), 100 * field.hit_rate()));
    }
    const auto add_if_high = [&](double Stats::* stat, double least, std::string_view what,
                                 std::string_view cure) {
        const double mine = own.*stat / history.rounds;
        const double usual = field.*stat / sum.second;
        if (mine >= least && mine > usual * notable_ratio)
            found.push_back(fmt::format("It {}: {:.1f} a round, against {:.1f} for everyone. {}", what, mine,
                                        usual, cure));
    };
    add_if_high(&Stats::bullet_damage_taken, 10, "loses much energy to bullets",
                "Keep moving across the line of fire, and change direction at times.");
    add_if_high(&Stats::wall_hits, 1, "often drives into walls",
                "Look at the distance to the wall, and turn before it.");
    add_if_high(&Stats::ram_damage_taken, 5, "loses much energy in collisions",
                "Back away from a tank that is close.");
    add_if_high(&Stats::friendly_hits, 0.5, "often hits its teammates", "Hold fire while one is in the way.");
    add_if_high(&Stats::energy_drained, 10, "loses much energy while nobody is being hit",
                "Go and find the enemy.");
}

}  // namespace

std::vector<std::string> weaknesses_of(const PublishedRun& published, const Standing& row) {
    std::vector<std::string> found;
    if (row.figures.battles == 0) return found;
    if (!row.faults.empty())
        found.push_back(fmt::format("It had {}, and a fault forfeits the round. Mend those first.",
                                    counted(row.fault_count(), "fault")));
    const EntrantHistory& history = published.histories[row.entrant];
    if (history.stats.known()) add_stat_weaknesses(found, published, history);

    const Tally& tally = published.report().tally;
    std::vector<std::string> hardest;
    for (const size_t opponent : worst_opponents(tally, row.entrant, worst_opponents_shown)) {
        const double share = tally.between(row.entrant, opponent).shares.mean();
        if (share < 50 || hardest.empty())
            hardest.push_back(fmt::format("{} ({:.1f}%)", published.plan().entrants[opponent].name, share));
    }
    found.push_back("Its share of the points was least against " + joined(hardest, ", ") + '.');
    return found;
}

}  // namespace tankyard::arena

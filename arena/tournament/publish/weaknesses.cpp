#include "tournament/publish/weaknesses.hpp"

#include "support/text.hpp"
#include "tournament/publish/entrant_html.hpp"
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

Html weaknesses_html(const PublishedRun& published, const Standing& row) {
    if (row.figures.battles == 0) return {};
    const EntrantHistory& history = published.histories[row.entrant];
    const uint64_t rounds =
        row.figures.battles * static_cast<uint64_t>(published.plan().conditions.rules.rounds);
    const uint64_t forfeits = history.faults.forfeited_rounds;
    // Its statistics then show how soon it failed, and not how it fights.
    if (2 * forfeits >= rounds)
        return html(
            "<p>It forfeited {} of its {} by faults, so there is little to say of how it fights. Mend "
            "those first: <code>tankyard check</code> tries a bot, and shows its faults.</p>\n",
            forfeits, counted(rounds, "round"));

    std::vector<std::string> found;
    if (!row.faults.empty())
        found.push_back(fmt::format("It had {}. Mend those first.", counted(row.fault_count(), "fault")));
    if (history.stats.known()) add_stat_weaknesses(found, published, history);
    Html advice;
    for (const std::string& weakness : found) advice += html("<p>{}</p>\n", weakness);

    Html hardest;
    std::vector<size_t> opponents = hardest_opponents(published.report(), row.entrant);
    opponents.resize(std::min(opponents.size(), worst_opponents_shown));
    for (const size_t opponent : opponents) {
        const double share = published.report().tally.between(row.entrant, opponent).shares.mean();
        if (share < 50 || hardest.empty())
            hardest += html("{}{} ({:.1f}%)", hardest.empty() ? "" : ", ",
                            name_html(published.plan(), {}, opponent), share);
    }
    return advice + html("<p>Its share of the points was least against {}.</p>\n", hardest);
}

}  // namespace tankyard::arena

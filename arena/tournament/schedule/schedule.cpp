#include "tournament/schedule/schedule.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/errors.hpp"
#include "tournament/schedule/draw.hpp"

namespace tankyard::arena {
namespace {

/// A worker pays for each different bot among the battles that it has under way, so neighbours in a schedule
/// have about twice this many bots among them.
constexpr uint32_t tile_side = 10;

std::unique_ptr<Stage> round_robin_stage(const Plan& plan) {
    const auto count = static_cast<uint32_t>(plan.entrants.size());
    std::vector<Duel> duels;
    duels.reserve(pair_count(count));
    for (uint32_t top = 0; top < count; top += tile_side) {
        for (uint32_t left = top; left < count; left += tile_side) {
            for (uint32_t one = top; one < std::min(count, top + tile_side); ++one) {
                for (uint32_t other = std::max(left, one + 1); other < std::min(count, left + tile_side);
                     ++other) {
                    duels.push_back({one, other, 0});
                }
            }
        }
    }
    return duel_stage(plan, std::move(duels), size_t{tile_side} * tile_side);
}

std::unique_ptr<Stage> gauntlet_stage(const Plan& plan) {
    std::vector<Duel> duels;
    for (uint32_t other = 1; other < plan.entrants.size(); ++other) duels.push_back({0, other, 0});
    return duel_stage(plan, std::move(duels), tile_side);
}

}  // namespace

Schedule::Schedule(const Plan& plan, const Tally& tally) : plan_(plan), tally_(tally) {
    begin_stage();
    const Pairings& pairings = plan.pairings;
    size_ = stage_->size();
    if (pairings.format == Format::swiss) size_ *= static_cast<uint64_t>(pairings.stages);
    if (pairings.format == Format::knockout) {
        const size_t matches = plan.entrants.size() - (pairings.third_place ? 0 : 1);
        size_ = matches * static_cast<uint64_t>(pairings.battles);
    }
    if (size_ > max_scheduled_battles) {
        throw InputError(fmt::format("{} battles are too many; the limit is {}, so lower --battles", size_,
                                     max_scheduled_battles));
    }
}

void Schedule::advance() {
    for (size_t i = 0; i < earlier_.size(); ++i) decide(bracket_.back()[i], earlier_[i]);
    stage_start_ += stage_->size();
    stage_.reset();
    if (stage_start_ < size_) begin_stage();
}

void Schedule::begin_stage() {
    switch (plan_.pairings.format) {
        case Format::round_robin: stage_ = round_robin_stage(plan_); break;
        case Format::gauntlet: stage_ = gauntlet_stage(plan_); break;
        case Format::melee: stage_ = melee_stage(plan_); break;
        case Format::swiss: begin_matches(draw_swiss(plan_, bracket_, tally_)); break;
        case Format::knockout: begin_matches(draw_knockout(plan_, bracket_)); break;
    }
}

void Schedule::begin_matches(std::vector<BracketMatch> matches) {
    std::vector<Duel> duels;
    earlier_.assign(matches.size(), {});
    for (size_t i = 0; i < matches.size(); ++i) {
        const BracketMatch& match = matches[i];
        if (!match.second) continue;
        earlier_[i] = tally_.between(match.first, *match.second).shares;
        duels.push_back({static_cast<uint32_t>(match.first), static_cast<uint32_t>(*match.second),
                         static_cast<int>(earlier_[i].count())});
    }
    stage_ = duel_stage(plan_, std::move(duels), tile_side);
    bracket_.push_back(std::move(matches));
}

void Schedule::decide(BracketMatch& match, const ShareSample& before) const {
    if (!match.second) return;
    const HeadToHead pair = tally_.between(match.first, *match.second);
    const ShareSample shares = pair.shares.since(before);
    match.score = shares.mean();
    if (shares.lead() != 0) {
        match.winner = shares.lead() > 0 ? match.first : *match.second;
    } else if (plan_.pairings.format == Format::knockout) {
        match.winner = pair.firsts >= pair.opponent_firsts ? match.first : *match.second;
    }
}

int shard_of(uint64_t index, uint64_t size, int shards) {
    const auto count = static_cast<uint64_t>(shards);
    const uint64_t run = std::clamp<uint64_t>(size / count / 16, 1, 400);
    return static_cast<int>(index / run % count) + 1;
}

}  // namespace tankyard::arena

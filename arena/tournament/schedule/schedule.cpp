#include "tournament/schedule/schedule.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/errors.hpp"

namespace tankyard::arena {
namespace {

bool has_each_entrant_once_at_most(const Plan& plan, const std::vector<BracketMatch>& matches) {
    std::vector<size_t> entrants;
    for (const BracketMatch& match : matches) {
        entrants.push_back(match.first);
        if (match.second) entrants.push_back(*match.second);
    }
    std::ranges::sort(entrants);
    return !entrants.empty() && entrants.back() < plan.entrants.size() &&
           std::ranges::adjacent_find(entrants) == entrants.end();
}

}  // namespace

Schedule::Schedule(const Plan& plan, const Tally& tally) : plan_(plan), tally_(tally) {
    begin_stage();
    const Format& format = plan.format();
    size_ = format.has_matches ? format.match_count(plan) * static_cast<uint64_t>(plan.pairings.battles)
                               : stage_->size();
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
    std::vector<BracketMatch> matches = next_matches();
    earlier_.clear();
    for (BracketMatch& match : matches) {
        earlier_.push_back(match.second ? tally_.between(match.first, *match.second).shares : ShareSample());
        if (!match.second) match.winner = match.first;
    }
    stage_ = plan_.format().stage(plan_, matches);
    if (!matches.empty()) bracket_.push_back(std::move(matches));
}

std::vector<BracketMatch> Schedule::next_matches() const {
    const Format& format = plan_.format();
    if (bracket_.size() >= plan_.stored_draws.size()) return format.draw(plan_, bracket_, tally_);
    const std::vector<BracketMatch>& stored = plan_.stored_draws[bracket_.size()];
    if (has_each_entrant_once_at_most(plan_, stored) && format.allows(plan_, bracket_, stored)) return stored;
    throw InputError(
        fmt::format("the database is damaged (the pairings of stage {} do not fit its run); restore a copy, "
                    "or name a new file",
                    bracket_.size() + 1));
}

void Schedule::decide(BracketMatch& match, const ShareSample& before) const {
    if (!match.second) return;
    const ShareSample shares = tally_.between(match.first, *match.second).shares.since(before);
    match.score = shares.mean();
    if (shares.lead() == 0) {
        match.winner = plan_.format().tie_break(match, tally_);
    } else {
        match.winner = shares.lead() > 0 ? match.first : *match.second;
    }
}

int shard_of(uint64_t index, uint64_t size, int shards) {
    const auto count = static_cast<uint64_t>(shards);
    const uint64_t run = std::clamp<uint64_t>(size / count / 16, 1, 400);
    return static_cast<int>(index / run % count) + 1;
}

}  // namespace tankyard::arena

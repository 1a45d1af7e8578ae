#include "python/server/matchmaker.hpp"

#include <numeric>

#include "core/referee/seeds.hpp"
#include "loading/naming.hpp"

namespace tankyard::arena::python {

Matchmaker::Matchmaker(const Shape& shape, BattleRules rules, std::vector<EntrantPtr> opponents)
    : shape_(shape), job_{0, std::move(rules), 0, {}}, opponents_(std::move(opponents)) {
    UniqueNames names;
    for (const EntrantPtr& opponent : opponents_) {
        names.unique(opponent->name);
        for (const BotProgram& member : opponent->members) names.unique(member.name);
    }
    for (size_t seat = 0; seat < shape.seats; ++seat) {
        auto learner = std::make_shared<Entrant>();
        learner->name = learner->members.emplace_back().name = names.unique("learner");
        job_.entrants.push_back(std::move(learner));
    }

    // The fewest tanks must fill the start positions, and the most must fit the field.
    std::vector<EntrantPtr> by_size = opponents_;
    std::ranges::sort(by_size, {}, [](const EntrantPtr& entrant) { return entrant->members.size(); });
    for (const auto extreme :
         {std::span(by_size).first(shape.opponents), std::span(by_size).last(shape.opponents)}) {
        BattleJob job = job_;
        job.entrants.insert(job.entrants.end(), extreme.begin(), extreme.end());
        require_playable(job);
    }
}

BattleLog Matchmaker::battle_for(uint64_t seed, std::vector<int32_t>& chosen) const {
    chosen.resize(opponents_.size());
    std::iota(chosen.begin(), chosen.end(), 0);
    if (shape_.opponents < chosen.size()) {
        Random random = derive_stream(seed, "opponents");
        for (size_t next = 0; next < shape_.opponents; ++next)
            std::swap(chosen[next], chosen[next + random.bits() % (chosen.size() - next)]);
        chosen.resize(shape_.opponents);
    }
    BattleLog log{job_, shape_.seats, shape_.controls};
    log.job.seed = seed;
    for (const int32_t index : chosen) log.job.entrants.push_back(opponents_[static_cast<size_t>(index)]);
    return log;
}

}  // namespace tankyard::arena::python

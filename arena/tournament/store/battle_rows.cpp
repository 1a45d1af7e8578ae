#include "tournament/store/battle_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <unordered_map>

#include "support/text.hpp"
#include "tournament/store/round_data.hpp"

namespace tankyard::arena {
namespace {

/// Notices changed values, which SQLite's own check does not. It is no defence against forgery.
class Checksum {
public:
    void add(uint64_t word) { sum_ = (std::rotl(sum_, 29) ^ word) * 0x9e3779b97f4a7c15U + 1; }
    void add(int number) { add(static_cast<uint64_t>(number)); }
    /// SQLite drops the sign of a zero.
    void add(double number) { add(number == 0 ? uint64_t{0} : std::bit_cast<uint64_t>(number)); }
    void add(std::string_view bytes) {
        add(uint64_t{bytes.size()});
        for (const char byte : bytes) add(uint64_t{static_cast<uint8_t>(byte)});
    }
    uint64_t value() const { return sum_; }

private:
    uint64_t sum_ = 0;
};

uint64_t checksum_of(std::string_view bytes) {
    Checksum sum;
    sum.add(bytes);
    return sum.value();
}

uint64_t checksum_of(uint64_t conditions, const std::vector<size_t>& entrant_ids, const StoredBattle& battle,
                     std::string_view packed_stats) {
    Checksum sum;
    for (const uint64_t word : {conditions, battle.scheduled.seed, battle.result.turns, battle.result.hash})
        sum.add(word);
    sum.add(battle.scheduled.repeat);
    for (const uint64_t id : entrant_ids) sum.add(id);
    for (const SideResult& side : battle.result.sides) {
        for (const int count : {side.firsts, side.seconds, side.thirds}) sum.add(count);
        for (const ScorePart& part : score_parts) sum.add(side.score.*part.points);
        if (!side.repeats) sum.add("does not repeat");
        for (const Fault& fault : side.faults) {
            sum.add(printable(fault.bot));
            sum.add(fault.round);
            sum.add(fault.turn);
            sum.add(name_of(fault.cause));
            sum.add(printable(fault.detail));
        }
    }
    if (!packed_stats.empty()) sum.add(packed_stats);
    return sum.value();
}

void for_each_that_counts(const Database& database, const ConditionIds& ids, Detail detail,
                          const std::function<void(StoredBattle&)>& visit) {
    for (const uint64_t conditions : {ids.own, ids.unknown, ids.sandboxed}) {
        if (conditions == 0) continue;
        BattleReader reader(database, detail);
        while (StoredBattle* battle = reader.next()) {
            if (reader.conditions() != conditions) continue;
            if (conditions != ids.sandboxed || !has_faults(battle->result)) visit(*battle);
        }
    }
}

}  // namespace

BattleReader::BattleReader(const Database& database, Detail detail, uint64_t first_id)
    : connection_(database.connection()),
      battles_(connection_,
               "SELECT id, conditions, repeat, seed, turns, hash, checksum FROM battles WHERE id >= ? ORDER "
               "BY id"),
      sides_(connection_,
             "SELECT battle, entrant, firsts, seconds, thirds, survival, last_survivor, bullet_damage, "
             "bullet_kill, ram_damage, ram_kill, stats, repeats FROM sides WHERE battle >= ? ORDER BY "
             "battle, side"),
      faults_(connection_,
              "SELECT battle, side, bot, round, turn, cause, detail FROM faults WHERE battle >= ? "
              "ORDER BY battle, side, position") {
    for (Statement* rows : {&battles_, &sides_, &faults_}) rows->run(first_id);
    if (detail == Detail::totals) return;
    rounds_.emplace(connection_, "SELECT data, checksum FROM rounds WHERE battle = ?");
    replays_.emplace(connection_, "SELECT data FROM replays WHERE battle = ?");
}

StoredBattle* BattleReader::next() {
    if (!battles_.has_row()) return nullptr;
    BattleResult& result = battle_.result;
    battle_.id = battles_.bits(0);
    conditions_ = battles_.bits(1);
    battle_.scheduled.repeat = battles_.integer(2, 0, INT32_MAX);
    result.seed = battle_.scheduled.seed = battles_.bits(3);
    result.turns = battles_.bits(4);
    result.hash = battles_.bits(5);
    battle_.scheduled.lineup.clear();
    result.sides.clear();
    packed_stats_.clear();
    // Rows whose battle is gone are passed over; if one was needed, the checksum tells.
    for (; sides_.has_row() && sides_.bits(0) <= battle_.id; sides_.next()) {
        if (sides_.bits(0) == battle_.id) read_side();
    }
    if (checksum_of(conditions_, battle_.scheduled.lineup, battle_, packed_stats_) != battles_.bits(6))
        throw damaged();
    if (rounds_) read_rounds();
    battles_.next();
    return &battle_;
}

void BattleReader::read_side() {
    const size_t number = battle_.result.sides.size();
    battle_.scheduled.lineup.push_back(sides_.bits(1));
    SideResult& side = battle_.result.sides.emplace_back();
    int column = 2;
    for (int* count : {&side.firsts, &side.seconds, &side.thirds})
        *count = sides_.integer(column++, 0, INT32_MAX);
    for (const ScorePart& part : score_parts) side.score.*part.points = sides_.real(column++);
    const std::optional<Stats> stats = unpack_stats(sides_.text(column));
    if (!stats) throw damaged();
    side.stats = *stats;
    packed_stats_ += sides_.text(column);
    side.repeats = sides_.bits(column + 1) != 0;

    const std::pair place(battle_.id, uint64_t{number});
    for (; faults_.has_row() && std::pair(faults_.bits(0), faults_.bits(1)) <= place; faults_.next()) {
        if (faults_.bits(0) != battle_.id) continue;
        const auto cause = fault_cause_named(faults_.text(5));
        if (!cause) throw damaged();
        side.faults.push_back({printable(faults_.text(2)), faults_.integer(3, INT32_MIN, INT32_MAX),
                               faults_.integer(4, INT32_MIN, INT32_MAX), *cause, printable(faults_.text(6))});
    }
}

void BattleReader::read_rounds() {
    if (!rounds_->run(battle_.id) || checksum_of(rounds_->text(0)) != rounds_->bits(1) ||
        !unpack_rounds(rounds_->text(0), battle_.result)) {
        throw damaged();
    }
    battle_.result.replay = replays_->run(battle_.id) ? replays_->text(0) : "";
}

InputError BattleReader::damaged() const {
    return connection_.damaged(fmt::format("battle {} is not as it was stored", battle_.id));
}

BattleInserter::BattleInserter(const Database& database, PlanIds ids, uint64_t scheduled, Key key)
    : connection_(database.connection()),
      ids_(std::move(ids)),
      scheduled_(scheduled),
      key_(key),
      add_battle_(connection_, "INSERT OR IGNORE INTO battles VALUES (?, ?, ?, ?, ?, ?, ?, ?)"),
      find_battle_(connection_,
                   "SELECT hash FROM battles WHERE conditions = ? AND lineup = ? AND repeat = ?"),
      last_id_(connection_, "SELECT max(id) FROM battles"),
      add_side_(connection_,
                "INSERT OR REPLACE INTO sides VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"),
      add_fault_(connection_, "INSERT OR REPLACE INTO faults VALUES (?, ?, ?, ?, ?, ?, ?, ?)"),
      add_rounds_(connection_, "INSERT OR REPLACE INTO rounds VALUES (?, ?, ?)"),
      add_replay_(connection_, "INSERT OR REPLACE INTO replays VALUES (?, ?)") {}

BattleInserter::Added BattleInserter::add(const StoredBattle& battle) {
    std::vector<size_t> entrant_ids = battle.scheduled.lineup;
    std::string lineup;
    for (size_t& entrant : entrant_ids) {
        entrant = ids_.entrants[entrant];
        lineup.append(lineup.empty() ? "" : ",").append(std::to_string(entrant));
    }
    if (key_ == Key::seed) lineup += fmt::format(" seed {}", battle.scheduled.seed);
    const uint64_t own = ids_.conditions.own;
    const uint64_t unknown = ids_.conditions.unknown;
    if (const auto known = unknown != 0 ? find(unknown, lineup, battle) : std::nullopt) return *known;

    std::vector<std::string> stats;
    stats.reserve(battle.result.sides.size());
    for (const SideResult& side : battle.result.sides) stats.push_back(pack_stats(side.stats));
    const uint64_t checksum = checksum_of(own, entrant_ids, battle, joined(stats, ""));
    const auto add_as = [&](uint64_t id) {
        add_battle_.run(id, own, lineup, battle.scheduled.repeat, battle.scheduled.seed, battle.result.turns,
                        battle.result.hash, checksum);
        if (connection_.changes() == 0) return false;
        add_details(id, battle, stats);
        return true;
    };
    if (add_as(battle.id)) return Added::yes;
    if (const auto known = find(own, lineup, battle)) return *known;
    last_id_.run();
    const uint64_t id = std::max(last_id_.bits(0), scheduled_) + 1;
    last_id_.reset();
    if (!add_as(id)) throw connection_.damaged("it takes no more battles");
    return Added::yes;
}

std::optional<BattleInserter::Added> BattleInserter::find(uint64_t conditions, const std::string& lineup,
                                                          const StoredBattle& battle) {
    if (!find_battle_.run(conditions, lineup, battle.scheduled.repeat)) return std::nullopt;
    const bool same = find_battle_.bits(0) == battle.result.hash;
    find_battle_.reset();
    return same ? Added::was_there : Added::differs;
}

void BattleInserter::add_details(uint64_t id, const StoredBattle& battle,
                                 const std::vector<std::string>& stats) {
    for (size_t i = 0; i < battle.result.sides.size(); ++i) {
        const SideResult& side = battle.result.sides[i];
        const Score& score = side.score;
        add_side_.run(id, i, ids_.entrants[battle.scheduled.lineup[i]], side.firsts, side.seconds,
                      side.thirds, score.survival, score.last_survivor, score.bullet_damage,
                      score.bullet_kill, score.ram_damage, score.ram_kill, Blob{stats[i]},
                      side.repeats ? 1 : 0);
        int position = 0;
        for (const Fault& fault : side.faults) {
            add_fault_.run(id, i, position++, fault.bot, fault.round, fault.turn, name_of(fault.cause),
                           fault.detail);
        }
    }
    const std::string rounds = pack_rounds(battle.result);
    add_rounds_.run(id, Blob{rounds}, checksum_of(rounds));
    if (!battle.result.replay.empty()) add_replay_.run(id, Blob{battle.result.replay});
}

void check_database(const Database& database) {
    database.check_pages();
    if (!database.runs().empty()) database.plan();
    BattleReader reader(database, Detail::totals);
    while (reader.next()) {
    }
}

void for_each_battle(const Database& database, const ConditionIds& ids, Detail detail,
                     const BattleVisitor& visit) {
    for_each_that_counts(database, ids, detail, visit);
}

void for_each_battle(const Database& database, const PlanIds& ids, Detail detail,
                     const BattleVisitor& visit) {
    std::unordered_map<uint64_t, size_t> numbers;
    for (size_t i = 0; i < ids.entrants.size(); ++i) numbers[ids.entrants[i]] = i;
    const auto renumber = [&](std::vector<size_t>& lineup) {
        for (size_t& entrant : lineup) {
            const auto found = numbers.find(entrant);
            if (found == numbers.end()) return false;
            entrant = found->second;
        }
        return true;
    };
    for_each_that_counts(database, ids.conditions, detail, [&](StoredBattle& battle) {
        if (renumber(battle.scheduled.lineup)) visit(battle);
    });
}

}  // namespace tankyard::arena

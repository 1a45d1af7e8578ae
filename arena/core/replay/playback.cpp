#include "core/replay/playback.hpp"

#include <fmt/format.h>

#include <cstring>

#include "support/text.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t max_faults_per_tank = 1000;

void require_order(bool in_order) {
    if (!in_order) throw DamagedReplay("its entries do not fit the battle");
}

}  // namespace

Playback::Playback(std::shared_ptr<const Recording> recording)
    : recording_(std::move(recording)),
      header_(std::make_shared<ReplayHeader>(read_header(*recording_->block(0), recording_->version()))),
      battle_(header_->setup),
      faults_(header_->lineup.side_names.size()) {}

Moment Playback::moment() const {
    return battle_.round_number() == 0 ? Moment{} : moment_of(battle_);
}

bool Playback::advance(BattleObserver& observer) {
    // A live recording may have grown since it was last read.
    const Moment before = moment();
    while (moment() == before) {
        const auto entry = peek();
        if (!entry) return false;
        apply(*entry, observer);
    }
    catch_up(observer);
    return true;
}

void Playback::catch_up(BattleObserver& observer) {
    for (auto entry = peek(); entry && entry != EntryKind::step && entry != EntryKind::round_start;
         entry = peek()) {
        apply(*entry, observer);
    }
}

BattleResult Playback::result() const {
    BattleResult result = battle_.result();
    for (size_t side = 0; side < result.sides.size(); ++side) {
        result.sides[side].name = header_->lineup.side_names[side];
        result.sides[side].faults = faults_[side];
    }
    return result;
}

std::optional<EntryKind> Playback::peek() {
    if (in_.left() == 0) {
        Block next = recording_->block(next_block_);
        if (!next) return std::nullopt;
        ++next_block_;
        block_ = std::move(next);
        in_ = ByteReader(*block_);
    }
    return static_cast<EntryKind>(ByteReader(in_).fixed(1));
}

void Playback::apply(EntryKind entry, BattleObserver& observer) {
    in_.take(1);
    require_order(in_round_ != (entry == EntryKind::round_start));
    require_order(++entries_in_turn_ <= header_->setup.seats.size() * max_entries_per_seat_and_turn);
    switch (entry) {
        case EntryKind::round_start: return start_round(observer);
        case EntryKind::step: return step(observer);
        case EntryKind::hash: return check_hash();
        case EntryKind::round_end:
            require_order(battle_.round().over());
            battle_.end_round();
            in_round_ = false;
            check_hash();
            return observer.on_round_end(battle_);
        case EntryKind::orders:
        case EntryKind::fault:
        case EntryKind::sit_out:
        case EntryKind::output: return apply_to_seat(entry, observer);
    }
    throw DamagedReplay("it has an entry of no known kind");
}

void Playback::apply_to_seat(EntryKind entry, BattleObserver& observer) {
    const size_t seat = in_.number(codecs_.size() - 1);
    if (entry == EntryKind::orders) {
        TankyardOrders orders = codecs_[seat].read(in_, battle_.round().tanks()[seat]);
        observer.on_orders(battle_, seat, orders);
        battle_.order(seat, orders);
    } else if (entry == EntryKind::output) {
        const std::string_view bytes = in_.text(max_output_entry_bytes);
        std::vector<uint64_t> aligned(bytes.size() / 8 + 1);
        std::memcpy(aligned.data(), bytes.data(), bytes.size());
        const detail::Records records(aligned.data(), bytes.size());
        check_output(records);
        observer.on_output(battle_, seat, records);
    } else {
        std::vector<Fault>& faults = faults_[header_->setup.seats[seat].side];
        require_order(faults.size() < max_faults_per_tank * codecs_.size());
        if (entry == EntryKind::fault) faults.push_back(read_fault(seat));
        battle_.forfeit(seat);
        observer.on_fault(battle_, seat, entry == EntryKind::fault ? &faults.back() : nullptr);
    }
}

void Playback::start_round(BattleObserver& observer) {
    require_order(!battle_.is_last_round());
    battle_.start_round();
    codecs_.assign(header_->setup.seats.size(), {});
    in_round_ = true;
    entries_in_turn_ = 0;
    observer.on_round_start(battle_);
}

void Playback::step(BattleObserver& observer) {
    require_order(!battle_.round().over() && ++unchecked_turns_ <= max_turns_between_hashes);
    battle_.step();
    entries_in_turn_ = 0;
    observer.on_step(battle_);
}

void Playback::check_hash() {
    unchecked_turns_ = 0;
    if (in_.fixed() == battle_.hash()) return;
    throw DamagedReplay(fmt::format("by round {}, turn {}, its orders no longer give the recorded hash",
                                    moment().round, moment().turn));
}

Fault Playback::read_fault(size_t seat) {
    Fault fault;
    fault.bot = header_->lineup.tank_names[seat];
    fault.round = static_cast<int>(in_.number(max_rounds));
    fault.turn = static_cast<int>(in_.number(INT32_MAX));
    const auto cause = fault_cause_named(in_.text(max_replay_text_bytes));
    if (!cause) throw DamagedReplay("a fault has no known cause");
    fault.cause = *cause;
    fault.detail = printable(in_.text(max_replay_text_bytes));
    return fault;
}

Playback played_through(std::shared_ptr<const Recording> recording) {
    Playback playback(std::move(recording));
    BattleObserver nobody;
    while (playback.advance(nobody)) {
    }
    return playback;
}

std::string describe_cut(const Playback& playback) {
    const Moment end = playback.moment();
    if (end.round == 0) return "the replay is cut off before its first round";
    return fmt::format("the replay is cut off at turn {} of round {} of {}", end.turn, end.round,
                       playback.header().setup.rules.rounds);
}

}  // namespace tankyard::arena

#include "core/replay/recorder.hpp"

#include "support/text.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t full_block_bytes = size_t{1} << 20U;

}  // namespace

void Recorder::on_start(const BattleSetup& setup, const Lineup& lineup) {
    write_header(block_, {setup, lineup, with_debug_output_});
    flush();
}

void Recorder::on_round_start(const Battle& battle) {
    codecs_.assign(battle.setup().seats.size(), {});
    entries_in_turn_ = 0;
    begin(EntryKind::round_start);
}

void Recorder::on_output(const Battle& /*battle*/, size_t seat, detail::Records records) {
    if (entries_in_turn_ > codecs_.size() * max_entries_per_seat_and_turn / 2) return;
    std::string kept;
    for (const TankyardRecord& record : records) {
        if (is_kept(record, with_debug_output_) && kept.size() + record.size <= max_output_entry_bytes) {
            kept.append(reinterpret_cast<const char*>(&record), record.size);
        }
    }
    if (kept.empty()) return;
    begin(EntryKind::output, seat);
    block_.text(kept);
}

void Recorder::on_fault(const Battle& /*battle*/, size_t seat, const Fault* fault) {
    begin(fault ? EntryKind::fault : EntryKind::sit_out, seat);
    if (!fault) return;
    block_.number(static_cast<uint64_t>(fault->round));
    block_.number(static_cast<uint64_t>(fault->turn));
    block_.text(name_of(fault->cause));
    block_.text(shortened(fault->detail, max_replay_text_bytes - 3));
}

void Recorder::on_orders(const Battle& battle, size_t seat, TankyardOrders& orders) {
    if (orders.given == 0) return;
    begin(EntryKind::orders, seat);
    codecs_[seat].write(block_, orders, battle.round().tanks()[seat]);
}

void Recorder::on_step(const Battle& battle) {
    entries_in_turn_ = 0;
    begin(EntryKind::step);
    if (battle.round().turn() % max_turns_between_hashes != 0) return;
    begin(EntryKind::hash);
    block_.fixed(battle.hash());
    flush();
}

void Recorder::on_round_end(const Battle& battle) {
    begin(EntryKind::round_end);
    block_.fixed(battle.hash());
    flush();
}

void Recorder::flush() {
    if (block_.bytes().empty()) return;
    write_block(block_.bytes());
    block_.clear();
}

void Recorder::begin(EntryKind entry) {
    if (block_.bytes().size() >= full_block_bytes) flush();
    ++entries_in_turn_;
    block_.number(static_cast<uint64_t>(entry));
}

void Recorder::begin(EntryKind entry, size_t seat) {
    begin(entry);
    block_.number(seat);
}

}  // namespace tankyard::arena

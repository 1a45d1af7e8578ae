// What the blocks of a replay hold. docs/replays.md is the specification.
#pragma once

#include "core/referee/observer.hpp"
#include "core/replay/bytes.hpp"

namespace tankyard::arena {

inline constexpr uint32_t replay_version = 2;
inline constexpr size_t max_block_bytes = size_t{8} << 20U;
inline constexpr size_t max_replay_text_bytes = 2048;
inline constexpr size_t max_output_entry_bytes = size_t{1} << 20U;
inline constexpr int max_turns_between_hashes = 2048;
inline constexpr size_t max_entries_per_seat_and_turn = 256;

enum class EntryKind : uint8_t { round_start = 1, step, orders, fault, sit_out, output, hash, round_end };

/// The first block.
struct ReplayHeader {
    BattleSetup setup;
    Lineup lineup;
    bool has_debug_output = false;
};

void write_header(ByteWriter& out, const ReplayHeader& header);

/// The set-up has no problem, and the names are printable.
ReplayHeader read_header(std::string_view block, uint32_t version = replay_version);

/// Whether a replay holds this kind of a bot's output.
bool is_kept(const TankyardRecord& record, bool with_debug_output);

/// Throws unless these are well-formed records of the kinds that replays keep. They must be aligned.
void check_output(detail::Records records);

}  // namespace tankyard::arena

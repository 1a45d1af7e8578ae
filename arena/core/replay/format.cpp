#include "core/replay/format.hpp"

#include <algorithm>

#include "core/protocol/output_check.hpp"
#include "support/text.hpp"

namespace tankyard::arena {
namespace {

void write_optional(ByteWriter& out, std::optional<double> value) {
    out.number(value ? 1 : 0);
    if (value) out.real(*value);
}

std::optional<double> read_optional(ByteReader& in) {
    return in.number(1) == 1 ? std::optional(in.real()) : std::nullopt;
}

template <class Whole>
void write_rule(ByteWriter& out, Whole value) {
    out.number(static_cast<uint64_t>(value));
}

void write_rule(ByteWriter& out, double value) {
    out.real(value);
}

void write_rule(ByteWriter& out, const std::vector<StartPosition>& starts) {
    out.number(starts.size());
    for (const StartPosition& start : starts) {
        write_optional(out, start.x);
        write_optional(out, start.y);
        write_optional(out, start.heading ? std::optional(start.heading->radians()) : std::nullopt);
    }
}

/// problem_with() checks the ranges afterwards.
template <class Whole>
void read_rule(ByteReader& in, Whole& value) {
    value = static_cast<Whole>(in.number(std::is_same_v<Whole, bool> ? 1 : INT32_MAX));
}

void read_rule(ByteReader& in, double& value) {
    value = in.real();
}

void read_rule(ByteReader& in, std::vector<StartPosition>& starts) {
    starts.resize(in.number(max_tanks));
    for (StartPosition& start : starts) {
        start.x = read_optional(in);
        start.y = read_optional(in);
        if (const auto heading = read_optional(in)) start.heading = radians(*heading);
    }
}

void write_names(ByteWriter& out, const std::vector<std::string>& names) {
    for (const std::string& name : names) out.text(shortened(name, max_replay_text_bytes - 3));
}

std::vector<std::string> read_names(ByteReader& in, size_t count) {
    std::vector<std::string> names(count);
    for (std::string& name : names) name = printable(in.text(max_replay_text_bytes));
    return names;
}

}  // namespace

void write_header(ByteWriter& out, const ReplayHeader& header) {
    for_each_rule(header.setup.rules, [&](RuleField, const auto& value) { write_rule(out, value); });
    out.fixed(header.setup.seed);
    out.number(header.setup.seats.size());
    for (const SeatSetup& seat : header.setup.seats) {
        out.number(seat.side);
        out.number(2 * static_cast<unsigned>(seat.kind) + (seat.droid ? 1 : 0));
    }
    write_names(out, header.lineup.side_names);
    write_names(out, header.lineup.tank_names);
    out.number(header.has_debug_output ? 1 : 0);
}

ReplayHeader read_header(std::string_view block, uint32_t version) {
    ByteReader in(block);
    ReplayHeader header;
    header.setup.rules = first_rules();
    for_each_rule(header.setup.rules, [&](RuleField field, auto& value) {
        if (field.since <= version) read_rule(in, value);
    });
    header.setup.seed = in.fixed();
    header.setup.seats.resize(in.number(max_tanks));
    size_t sides = 0;
    for (SeatSetup& seat : header.setup.seats) {
        seat.side = in.number(max_tanks - 1);
        const uint64_t traits = in.number(2 * static_cast<unsigned>(TankKind::plain_robot) + 1);
        seat.droid = traits % 2 == 1;
        seat.kind = static_cast<TankKind>(traits / 2);
        sides = std::max(sides, seat.side + 1);
    }
    if (const auto problem = problem_with(header.setup)) throw DamagedReplay(*problem);
    header.lineup.side_names = read_names(in, sides);
    header.lineup.tank_names = read_names(in, header.setup.seats.size());
    header.has_debug_output = in.number(1) == 1;
    return header;
}

void check_output(detail::Records records) {
    constexpr const char* malformed = "a bot's output is malformed";
    if (!is_well_formed_output(records, max_output_entry_bytes)) throw DamagedReplay(malformed);
    for (const TankyardRecord& record : records) {
        if (!is_kept(record, true)) throw DamagedReplay(malformed);
    }
}

bool is_kept(const TankyardRecord& record, bool with_debug_output) {
    const bool is_debug = record.kind >= TANKYARD_OUTPUT_LOG && record.kind <= TANKYARD_OUTPUT_TREE_REASON;
    return is_debug ? with_debug_output : record.kind == TANKYARD_OUTPUT_COLOURS;
}

}  // namespace tankyard::arena

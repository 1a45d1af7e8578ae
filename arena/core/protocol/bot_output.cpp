#include "core/protocol/bot_output.hpp"

#include <algorithm>

#include "core/protocol/output_check.hpp"
#include "support/text.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t max_printed_lines = 200;
constexpr size_t max_printed_bytes = size_t{256} << 10U;
constexpr size_t max_parameters = 256;

std::string_view text_in(const TankyardRecord& record) {
    return detail::text_of(record, detail::record_as<TankyardText>(record).text);
}

}  // namespace

std::vector<std::string> lines_logged(const TankyardRecord& record) {
    std::string_view text = text_in(record);
    if (text.ends_with('\n')) text.remove_suffix(1);
    return split(text, '\n');
}

std::optional<Failure> BotOutput::read(detail::Records records, bool loading,
                                       std::vector<ConsoleLine>& lines) {
    std::optional<Failure> failure;
    for (const TankyardRecord& record : records) {
        if (record.kind == TANKYARD_OUTPUT_LOG && options_.show_printed) {
            print(record, lines);
        } else if (record.kind == TANKYARD_OUTPUT_SAVE && text_in(record).size() > TANKYARD_MAX_SAVE_BYTES) {
            warn("handed back more than 204,800 bytes of data, which were dropped", lines);
        } else if (record.kind == TANKYARD_OUTPUT_SAVE && options_.keep_saved) {
            saved_ = text_in(record);
        } else if (record.kind == TANKYARD_OUTPUT_ERROR && !failure) {
            failure = {FaultCause::exception, std::string(text_in(record))};
        } else if (record.kind == TANKYARD_OUTPUT_NO_MEMORY && !failure) {
            failure = out_of_memory(options_.memory_limit_bytes);
        } else if (loading) {
            introduce(record);
        }
    }
    return failure;
}

void BotOutput::introduce(const TankyardRecord& record) {
    const auto text = [&](TankyardSpan span, size_t most_bytes = 300) {
        return printable(shortened(detail::text_of(record, span), most_bytes));
    };
    if (record.kind == output_abi_version) {
        introduction_ = {text(detail::record_as<TankyardText>(record).text), false, {}};
    } else if (record.kind == output_plain_robot) {
        introduction_.plain_robot = true;
    } else if (record.kind == TANKYARD_OUTPUT_DROID) {
        introduction_.droid = true;
    } else if (record.kind == TANKYARD_OUTPUT_PARAMETER && introduction_.parameters.size() < max_parameters) {
        const auto& declared = detail::record_as<TankyardParameter>(record);
        introduction_.parameters.push_back({text(declared.name), text(declared.default_value),
                                            text(declared.allowed, 4000), declared.refused != 0});
    }
}

void BotOutput::print(const TankyardRecord& record, std::vector<ConsoleLine>& lines) {
    const auto is_over_limit = [&] {
        return printed_lines_ > max_printed_lines || printed_bytes_ > max_printed_bytes;
    };
    if (is_over_limit()) return;
    for (const std::string& line : lines_logged(record)) {
        std::string labelled = '[' + name_ + "] " + line;
        printed_bytes_ += labelled.size();
        ++printed_lines_;
        if (is_over_limit())
            return warn(
                "printed more than 200 lines or 256 KiB; the rest is not shown, but --logs DIR keeps it all",
                lines);
        lines.push_back({false, std::move(labelled)});
    }
}

void BotOutput::check(const TankyardOrders& orders, RuleSet rule_set, std::vector<ConsoleLine>& lines) {
    // One test on the usual turn: any NaN makes the sum NaN.
    const double sum = orders.distance + orders.max_speed + orders.body_turn + orders.gun_turn +
                       orders.radar_turn + orders.max_turn_rate + orders.fire_power;
    if (!std::isnan(sum) && (orders.given & TANKYARD_ORDER_LAUNCH) == 0) return;
    const auto is_nan = [&](uint32_t bit, double value) {
        return std::isnan(value) && (orders.given & bit) != 0;
    };
    if (is_nan(TANKYARD_ORDER_DISTANCE, orders.distance) ||
        is_nan(TANKYARD_ORDER_MAX_SPEED, orders.max_speed)) {
        warn(
            "gave NaN as a distance or a speed, which is ignored; look for 0/0 or the root of a negative "
            "number",
            lines);
    }
    if (is_nan(TANKYARD_ORDER_BODY_TURN, orders.body_turn) ||
        is_nan(TANKYARD_ORDER_GUN_TURN, orders.gun_turn) ||
        is_nan(TANKYARD_ORDER_RADAR_TURN, orders.radar_turn) ||
        is_nan(TANKYARD_ORDER_MAX_TURN_RATE, orders.max_turn_rate)) {
        warn("gave NaN as an angle to turn, which is ignored; look for 0/0 or the root of a negative number",
             lines);
    }
    if (is_nan(TANKYARD_ORDER_FIRE, orders.fire_power) ||
        is_nan(TANKYARD_ORDER_LAUNCH, orders.guidance_gain)) {
        warn("gave NaN in an order to fire, which is ignored; look for 0/0 or the root of a negative number",
             lines);
    }
    if ((orders.given & TANKYARD_ORDER_LAUNCH) != 0 && rule_set == RuleSet::classic) {
        warn("tried to launch a missile, which the classic rules ignore; use --rules guided", lines);
    }
}

void BotOutput::warn(const char* text, std::vector<ConsoleLine>& lines) {
    if (std::ranges::find(warnings_, text) != warnings_.end()) return;
    warnings_.push_back(text);
    lines.push_back({true, name_ + ' ' + text});
}

}  // namespace tankyard::arena

#include "core/replay/order_codec.hpp"

namespace tankyard::arena {
namespace {

struct NumberField {
    uint32_t given;
    double TankyardOrders::* value;
};

constexpr std::array<NumberField, 8> number_fields{{
    {TANKYARD_ORDER_BODY_TURN, &TankyardOrders::body_turn},
    {TANKYARD_ORDER_GUN_TURN, &TankyardOrders::gun_turn},
    {TANKYARD_ORDER_RADAR_TURN, &TankyardOrders::radar_turn},
    {TANKYARD_ORDER_DISTANCE, &TankyardOrders::distance},
    {TANKYARD_ORDER_MAX_SPEED, &TankyardOrders::max_speed},
    {TANKYARD_ORDER_MAX_TURN_RATE, &TankyardOrders::max_turn_rate},
    {TANKYARD_ORDER_FIRE | TANKYARD_ORDER_LAUNCH, &TankyardOrders::fire_power},
    {TANKYARD_ORDER_LAUNCH, &TankyardOrders::guidance_gain},
}};

/// By number field: the turns that would point body, gun and radar at the nearest scan, then zeros.
std::array<double, number_fields.size()> aims_of(const Tank& tank) {
    for (const Event& event : tank.events) {
        if (event.record.kind != TANKYARD_EVENT_SCAN) continue;
        const Angle target = tank.motion.heading + radians(event.scan.bearing);
        return {event.scan.bearing, (target - tank.gun_heading).as_bearing().radians(),
                (target - tank.radar_heading).as_bearing().radians()};
    }
    return {};
}

bool has_aimed_shot(const TankyardOrders& orders, const Tank& tank) {
    return tank.kind == TankKind::plain_robot && (orders.given & order_aimed_shot) != 0;
}

/// Computed NaNs differ between processors.
uint64_t portable_bits(double guess) {
    return std::isfinite(guess) ? std::bit_cast<uint64_t>(guess) : 0;
}

/// Makes small differences of either sign small numbers.
uint64_t zigzag(uint64_t difference) {
    return (difference << 1U) ^ (0 - (difference >> 63U));
}

uint64_t unzigzag(uint64_t code) {
    return (code >> 1U) ^ (0 - (code & 1U));
}

unsigned bytes_in(uint64_t code) {
    return (static_cast<unsigned>(std::bit_width(code)) + 7) / 8;
}

}  // namespace

OrderCodec::Guesses OrderCodec::History::guesses(double aim_now) const {
    const double scaled = aim == 0 ? aim_now : aim_now * (value / aim);
    const double shifted = radians(aim_now + (value - aim)).as_bearing().radians();
    return {0, std::bit_cast<uint64_t>(value), portable_bits(scaled), portable_bits(shifted)};
}

template <class Code>
void OrderCodec::for_each_number(TankyardOrders& orders, const Tank& tank, Code code) {
    const auto aims = aims_of(tank);
    for (size_t i = 0; i < number_fields.size(); ++i) {
        if ((orders.given & number_fields[i].given) == 0) continue;
        double& value = orders.*number_fields[i].value;
        code(value, histories_[i].guesses(aims[i]));
        histories_[i] = {value, aims[i]};
    }
}

void OrderCodec::write(ByteWriter& out, const TankyardOrders& orders, const Tank& tank) {
    out.number(orders.given);
    TankyardOrders copy = orders;
    for_each_number(copy, tank, [&](double value, const Guesses& guesses) {
        const auto miss = [&](size_t guess) {
            return zigzag(std::bit_cast<uint64_t>(value) - guesses[guess]);
        };
        size_t best = 0;
        for (size_t guess = 1; guess < guesses.size(); ++guess) {
            if (bytes_in(miss(guess)) < bytes_in(miss(best))) best = guess;
        }
        const unsigned length = bytes_in(miss(best));
        out.number(length * guesses.size() + best);
        out.fixed(miss(best), length);
    });
    if (orders.given & TANKYARD_ORDER_STEADY) out.number(orders.steady);
    if (orders.given & TANKYARD_ORDER_LAUNCH) {
        out.number(static_cast<uint32_t>(orders.launch_target));
        out.number(orders.guidance);
    } else if (has_aimed_shot(orders, tank)) {
        out.number(static_cast<uint32_t>(orders.launch_target));
    }
}

TankyardOrders OrderCodec::read(ByteReader& in, const Tank& tank) {
    const auto word = [&] { return static_cast<uint32_t>(in.number(UINT32_MAX)); };
    TankyardOrders orders{};
    orders.size = sizeof orders;
    orders.given = word();
    for_each_number(orders, tank, [&](double& value, const Guesses& guesses) {
        const uint64_t tag = in.number(9 * guesses.size() - 1);
        const uint64_t miss = unzigzag(in.fixed(static_cast<unsigned>(tag / guesses.size())));
        value = std::bit_cast<double>(guesses[tag % guesses.size()] + miss);
    });
    if (orders.given & TANKYARD_ORDER_STEADY) orders.steady = word();
    if (orders.given & TANKYARD_ORDER_LAUNCH) {
        orders.launch_target = static_cast<int32_t>(word());
        orders.guidance = word();
    } else if (has_aimed_shot(orders, tank)) {
        orders.launch_target = static_cast<int32_t>(word());
    }
    return orders;
}

}  // namespace tankyard::arena

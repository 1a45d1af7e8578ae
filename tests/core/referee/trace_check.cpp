// trace-check FILE... plays rounds recorded from Robocode through the referee, and compares every turn.
// traces/README.md gives the format.
#include <zlib.h>

#include <iostream>
#include <nlohmann/json.hpp>
#include <set>

#include "core/referee/round.hpp"

namespace {

using namespace tankyard;
using namespace tankyard::arena;
using nlohmann::json;

constexpr double tolerance = 1e-6;

std::vector<json> read_lines(const char* path) {
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> file(gzopen(path, "rb"), gzclose);
    if (!file) throw std::runtime_error("cannot open it");
    std::vector<json> lines;
    std::string line(size_t{1} << 22U, '\0');
    while (gzgets(file.get(), line.data(), static_cast<int>(line.size())))
        lines.push_back(json::parse(line.c_str()));
    if (lines.size() < 3) throw std::runtime_error("it needs a header, turns and scores");
    return lines;
}

double number(const json& value) {
    if (value.is_string()) return value == "inf" ? HUGE_VAL : value == "-inf" ? -HUGE_VAL : std::nan("");
    return value.get<double>();
}

bool same(const json& expected, const json& actual, const std::string& key = "") {
    if (actual.is_number()) {
        if (!expected.is_number() && !expected.is_string()) return false;
        static const std::set<std::string> angles{"body", "gun", "radar", "heading", "bearing"};
        const double gap = number(expected) - number(actual);
        return number(expected) == number(actual) ||
               std::fabs(angles.contains(key) ? radians(gap).as_bearing().radians() : gap) <= tolerance;
    }
    if (!actual.is_structured()) return expected == actual;
    if (expected.type() != actual.type() || expected.size() != actual.size()) return false;
    size_t index = 0;
    for (auto item = actual.begin(); item != actual.end(); ++item, ++index) {
        const bool equal = actual.is_array() ? same(expected[index], *item)
                                             : expected.contains(item.key()) &&
                                                   same(expected[item.key()], *item, item.key());
        if (!equal) return false;
    }
    return true;
}

bool same_in_any_order(const json& expected, json actual) {
    for (const json& wanted : expected) {
        const auto found =
            std::find_if(actual.begin(), actual.end(), [&](const json& got) { return same(wanted, got); });
        if (found == actual.end()) return false;
        actual.erase(found);
    }
    return actual.empty();
}

void expect(const json& expected, const json& actual, const std::string& what, bool any_order = false) {
    if (any_order ? same_in_any_order(expected, actual) : same(expected, actual)) return;
    throw std::runtime_error(what + "\n  expected " + expected.dump() + "\n  got      " + actual.dump());
}

TankyardOrders orders_from(const json& line) {
    TankyardOrders orders{};
    const auto take = [&](const char* key, uint32_t bit, double& field) {
        if (!line.contains(key)) return;
        orders.given |= bit;
        field = number(line[key]);
    };
    take("move", TANKYARD_ORDER_DISTANCE, orders.distance);
    take("body", TANKYARD_ORDER_BODY_TURN, orders.body_turn);
    take("gun", TANKYARD_ORDER_GUN_TURN, orders.gun_turn);
    take("radar", TANKYARD_ORDER_RADAR_TURN, orders.radar_turn);
    take("max_speed", TANKYARD_ORDER_MAX_SPEED, orders.max_speed);
    take("max_turn", TANKYARD_ORDER_MAX_TURN_RATE, orders.max_turn_rate);
    take("fire", TANKYARD_ORDER_FIRE, orders.fire_power);
    if (line.contains("scan") && line["scan"] != false) orders.given |= TANKYARD_ORDER_SCAN;
    if (line.contains("steady")) {
        orders.given |= TANKYARD_ORDER_STEADY;
        for (unsigned bit = 0; bit < 3; ++bit)
            orders.steady |= line["steady"].at(bit) == true ? 1U << bit : 0;
    }
    return orders;
}

json state_of(const Tank& tank) {
    if (!tank.alive) return nullptr;
    const Motion& motion = tank.motion;
    return {{"x", motion.position.x},
            {"y", motion.position.y},
            {"speed", motion.speed},
            {"body", motion.heading.radians()},
            {"gun", tank.gun_heading.radians()},
            {"radar", tank.radar_heading.radians()},
            {"energy", tank.energy},
            {"heat", tank.gun_heat},
            {"left",
             {motion.distance_remaining, motion.turn_remaining.radians(), tank.gun_turn_remaining.radians(),
              tank.radar_turn_remaining.radians()}}};
}

/// Null for the kinds that Robocode does not have.
json describe(const Event& event) {
    const TankyardBulletEvent& shot = event.bullet;
    const TankyardBulletHitBulletEvent& crossing = event.bullet_hit_bullet;
    const TankyardHitTankEvent& collision = event.hit_tank;
    const TankyardScanEvent& scan = event.scan;
    switch (event.record.kind) {
        case TANKYARD_EVENT_TANK_DIED: return {{"type", "tank_died"}, {"other", event.tank_died.tank}};
        case TANKYARD_EVENT_BULLET_MISSED: return {{"type", "bullet_missed"}, {"power", shot.bullet.power}};
        case TANKYARD_EVENT_BULLET_HIT_BULLET:
            return {{"type", "bullet_hit_bullet"},
                    {"other", crossing.other.owner},
                    {"power", crossing.bullet.power}};
        case TANKYARD_EVENT_BULLET_HIT:
            return {{"type", "bullet_hit"},
                    {"other", shot.victim},
                    {"energy", shot.victim_energy},
                    {"power", shot.bullet.power}};
        case TANKYARD_EVENT_HIT_TANK:
            return {{"type", "hit_tank"},
                    {"other", collision.tank},
                    {"bearing", collision.bearing},
                    {"energy", collision.energy},
                    {"my_fault", collision.my_fault != 0}};
        case TANKYARD_EVENT_HIT_WALL: return {{"type", "hit_wall"}, {"bearing", event.hit_wall.bearing}};
        case TANKYARD_EVENT_HIT_BY_BULLET:
            return {{"type", "hit_by_bullet"},
                    {"other", shot.bullet.owner},
                    {"bearing", shot.bearing},
                    {"power", shot.bullet.power}};
        case TANKYARD_EVENT_SCAN:
            return {{"type", "scan"},          {"other", scan.tank},
                    {"bearing", scan.bearing}, {"distance", scan.distance},
                    {"heading", scan.heading}, {"speed", scan.speed},
                    {"energy", scan.energy}};
        default: return nullptr;
    }
}

Round round_from(const json& header) {
    BattleSetup setup;
    setup.rules.field = {number(header.at("field").at(0)), number(header.at("field").at(1))};
    setup.rules.gun_cooling = number(header.at("gun_cooling"));
    setup.rules.inactivity_turns = header.at("inactivity").get<int>();
    std::vector<Pose> poses;
    std::vector<json> teams;
    for (const json& tank : header.at("tanks")) {
        const json team = tank.value("team", json());
        const auto known = team.is_null() ? teams.end() : std::find(teams.begin(), teams.end(), team);
        setup.seats.push_back({static_cast<size_t>(known - teams.begin()), tank.value("droid", false)});
        if (known == teams.end()) teams.push_back(team);
        poses.push_back({{number(tank.at("x")), number(tank.at("y"))}, radians(number(tank.at("heading")))});
    }
    Round round(setup);
    round.start(poses, std::nullopt);
    return round;
}

void check_turn(Round& round, const json& line) {
    const std::string turn = "turn " + line.at("turn").dump();
    if (round.over()) throw std::runtime_error(turn + ": the round is over already");
    for (size_t seat = 0; seat < round.tanks().size(); ++seat)
        round.order(seat, orders_from(line.at("orders").at(seat)));
    round.step();
    for (size_t seat = 0; seat < round.tanks().size(); ++seat) {
        const Tank& tank = round.tanks()[seat];
        const std::string where = turn + ", seat " + std::to_string(seat);
        expect(line.at("tanks").at(seat), state_of(tank), where + ": state");
        if (!tank.alive) continue;
        json events = json::array();
        for (const Event& event : tank.events) {
            if (json described = describe(event); !described.is_null())
                events.push_back(std::move(described));
        }
        expect(line.at("events").at(seat), events, where + ": events", true);
    }
    json bullets = json::array();
    for (const Bullet& bullet : round.bullets()) {
        bullets.push_back({bullet.owner, bullet.position.x, bullet.position.y, bullet.power});
    }
    expect(line.at("bullets"), bullets, turn + ": bullets");
}

void check_scores(const Round& round, const json& scores) {
    if (!round.over()) throw std::runtime_error("the round should be over");
    for (size_t seat = 0; seat < round.tanks().size(); ++seat) {
        const Tank& tank = round.tanks()[seat];
        json expected = scores.at(seat);
        json actual;
        for (const ScorePart& part : score_parts) actual[part.key] = tank.score.*part.points;
        if (round.side_count() == round.tanks().size()) {
            for (const int place : {1, 2, 3})
                actual["places"].push_back(round.place(tank.side) == place ? 1 : 0);
        } else {
            expected.erase("places");
        }
        expect(expected, actual, "seat " + std::to_string(seat) + ": scores");
    }
}

}  // namespace

int main(int argc, char** argv) {
    if (argc < 2) {
        std::cerr << "Usage: trace-check FILE...\n";
        return 2;
    }
    int failed = 0;
    for (const char* path : std::span(argv + 1, argv + argc)) {
        try {
            const std::vector<json> lines = read_lines(path);
            Round round = round_from(lines.front());
            for (size_t i = 1; i + 1 < lines.size(); ++i) check_turn(round, lines[i]);
            check_scores(round, lines.back().at("scores"));
        } catch (const std::exception& difference) {
            std::cout << path << ": " << difference.what() << '\n';
            ++failed;
        }
    }
    std::cout << argc - 1 - failed << " passed, " << failed << " failed\n";
    return failed == 0 ? 0 : 1;
}

// Movement in a melee: to the least risky of the places near by.
#pragma once

#include <tankyard/driving.hpp>
#include <tankyard/enemies.hpp>

#include <tankyard/parameter.hpp>

#include "crossfire.hpp"

namespace champion {

using namespace tankyard;

class Drifter {
public:
    Drifter(Tank& tank, const Enemies& enemies, const Crossfire& crossfire)
        : tank_(tank), enemies_(enemies), crossfire_(crossfire) {}

    void start_round() { goal_ = origin_ = tank_.position(); }

    void drive() {
        survey();
        if (rivals_.empty()) return;
        const bool arrived = tank_.distance_to(goal_) < 20;
        if (arrived) origin_ = tank_.position();
        // A new goal must be clearly better, or the tank would dither.
        double least = arrived ? std::numeric_limits<double>::infinity() : 0.85 * risk_at(goal_);
        const double longest = std::clamp(0.8 * tank_.distance_to(rivals_.front().position), 70.0, 220.0);
        for (int trial = 0; trial < (arrived ? 60 : 12); ++trial) {
            const Angle direction = tank_.random().heading();
            const Vec2 step = along(direction, tank_.random().uniform(60, longest));
            const Vec2 place = tank_.field().clamp(tank_.position() + step, 30);
            if (tank_.distance_to(place) < 45) continue;
            const double risk = risk_at(place);
            if (risk >= least) continue;
            least = risk;
            goal_ = place;
        }
        const Move move = go_to(tank_.position(), tank_.heading(), goal_);
        tankyard::drive(tank_, short_of_walls(tank_.motion(), move, tank_.field()));
        tank_.draw_line(tank_.position(), goal_, colours::green);
    }

private:
    static constexpr size_t most_rivals = 12;

    struct Rival {
        Vec2 position;
        double strength = 0;
        double distance = 0;
        /// To its nearest other rival. Most bots shoot at whoever is nearest.
        double elbow_room = std::numeric_limits<double>::infinity();
    };

    /// Lists the nearest enemies, nearest first.
    void survey() {
        rivals_.clear();
        for (const Enemy& enemy : enemies_) {
            const Vec2 position = enemy.mover().position;
            const double strength =
                std::clamp(enemy.latest().energy / std::max(tank_.energy(), 1.0), 0.3, 2.0);
            const Rival rival{position, strength, tank_.distance_to(position)};
            const auto is_further = [&rival](const Rival& other) { return other.distance > rival.distance; };
            rivals_.insert(std::find_if(rivals_.begin(), rivals_.end(), is_further), rival);
            if (rivals_.size() > most_rivals) rivals_.pop_back();
        }
        for (Rival& rival : rivals_) {
            for (const Rival& other : rivals_) {
                if (&other == &rival) continue;
                rival.elbow_room = std::min(rival.elbow_room, distance(rival.position, other.position));
            }
        }
    }

    double risk_at(Vec2 place) const {
        const Vec2 way = (place - tank_.position()) / std::max(tank_.distance_to(place), 1.0);
        const Vec2 halfway = (place + tank_.position()) / 2;
        double risk = 0.1 / std::max((place - origin_).length_squared(), 1.0);
        for (const Rival& rival : rivals_) {
            const double range = std::max(
                std::min(distance(place, rival.position), 1.2 * distance(halfway, rival.position)), 1.0);
            // Moving along its line of fire dodges nothing.
            const double in_line =
                std::fabs(dot(way, rival.position - tank_.position())) / std::max(rival.distance, 1.0);
            const double attention = range < 1.1 * rival.elbow_room ? 2 + 2 * in_line : 1;
            risk += rival.strength * attention / (range * range);
        }
        return risk * (1 + wariness_ * crossfire_.damage_on_way_to(place));
    }

    Tank& tank_;
    const Enemies& enemies_;
    const Crossfire& crossfire_;
    const double wariness_ = parameter("wariness", 0.15, 0, 5);
    std::vector<Rival> rivals_;
    Vec2 goal_;
    /// Where this leg began. Bullets are on their way there.
    Vec2 origin_;
};

}  // namespace champion

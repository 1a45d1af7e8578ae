// Recorded drives of Robocode's sample robots, and the scoring of a gun against them.
#pragma once

#include <tankyard/history.hpp>
#include <tankyard/targeting.hpp>

#include <cstdio>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace tracks {

using namespace tankyard;

inline constexpr Field field{800, 600};
inline constexpr double power = 2;

struct Row {
    int round = 0;
    Vec2 shooter;
    Scan target;
};

inline std::vector<Row> read(const std::string& path) {
    std::ifstream file(path);
    std::string line;
    if (!std::getline(file, line)) throw std::runtime_error("cannot read " + path);
    std::vector<Row> rows;
    while (std::getline(file, line)) {
        Row& row = rows.emplace_back();
        Scan& scan = row.target;
        double heading = 0;
        char comma = 0;
        std::istringstream cells(line);
        cells >> row.round >> comma >> scan.turn >> comma >> row.shooter.x >> comma >> row.shooter.y >>
            comma >> scan.position.x >> comma >> scan.position.y >> comma >> heading >> comma >> scan.speed;
        if (!cells)
            throw std::runtime_error(std::string("bad row in ").append(path).append(": ").append(line));
        scan.heading = radians(heading);
        scan.direction = (scan.position - row.shooter).heading();
        scan.distance = distance(row.shooter, scan.position);
    }
    return rows;
}

/// A bullet's first step is tested against the row of the shot, its second against the next row, and so on.
inline bool hits(const std::vector<Row>& rows, size_t index, Angle direction) {
    Bullet bullet{.position = rows[index].shooter, .heading = direction, .power = power};
    for (const int round = rows[index].round; index < rows.size() && rows[index].round == round; ++index) {
        const Vec2 next = position_after(bullet, 1);
        if (field.wall_distance(next) <= rules::bullet_radius) return false;
        if (time_to_impact(bullet, rows[index].target.position).value_or(2) <= 1) return true;
        bullet.position = next;
    }
    return false;
}

/// The percentage of hits. `gun(shot, scans)` sees every row in turn; its aim counts from turn 30 of a round
/// until 80 rows before the end.
template <class Gun>
double hit_rate(const std::vector<Row>& rows, Gun gun) {
    ScanHistory scans;
    int shots = 0;
    int hit_count = 0;
    for (size_t index = 0; index < rows.size(); ++index) {
        const Row& row = rows[index];
        scans.add(row.target);
        const Angle direction = gun(Shot{row.shooter, power}, scans);
        if (row.target.turn < 30 || index + 80 >= rows.size() || rows[index + 80].round != row.round)
            continue;
        ++shots;
        hit_count += hits(rows, index, direction) ? 1 : 0;
    }
    return 100.0 * hit_count / shots;
}

}  // namespace tracks

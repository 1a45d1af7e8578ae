// track-table FILE.csv... prints each gun's percentage of hits on each track.
#include <filesystem>

#include "../../../bots/champion/aimer.hpp"
#include "tracks.hpp"

using namespace tankyard;

namespace {

Angle head_on(const Shot& shot, const ScanHistory& scans) {
    return head_on_aim(shot, scans.mover()).direction;
}
Angle linear(const Shot& shot, const ScanHistory& scans) {
    return linear_aim(shot, scans.mover(), tracks::field).value().direction;
}
Angle circular(const Shot& shot, const ScanHistory& scans) {
    return circular_aim(shot, scans.mover(), tracks::field).direction;
}

/// Learns as the rows go by, starting from nothing on each track.
struct Learning {
    champion::Aimer aimer{tracks::field};

    Angle operator()(const Shot& shot, const ScanHistory& scans) {
        aimer.learn(scans, shot.origin);
        return aimer.aim(shot);
    }
};

}  // namespace

int main(int count, char** paths) try {
    std::puts("| Track | head-on | linear | circular | champion |\n|---|---|---|---|---|");
    for (int index = 1; index < count; ++index) {
        const auto rows = tracks::read(paths[index]);
        std::printf("| %s | %.1f | %.1f | %.1f | %.1f |\n",
                    std::filesystem::path(paths[index]).stem().c_str(), tracks::hit_rate(rows, head_on),
                    tracks::hit_rate(rows, linear), tracks::hit_rate(rows, circular),
                    tracks::hit_rate(rows, Learning{}));
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}

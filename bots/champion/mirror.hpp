// An enemy that mirrors the champion's moves will go where the champion's own plan sends it.
#pragma once

#include "surfer.hpp"

namespace champion {

class Mirror {
public:
    explicit Mirror(Field field) : field_(field) {}

    /// `frames` has the champion as the shooter.
    void update(std::span<const Frame> frames) {
        if (frames.size() < 2 * longest_lag) return;
        for (size_t index = 0; index < errors_.size(); ++index) {
            const Vec2 image = reflected(frames[frames.size() - 1 - index / kinds].shooter, index);
            errors_[index] += (distance(image, frames.back().target.position) - errors_[index]) / 200;
        }
    }

    /// Where a shot that is ordered next turn would meet it; nothing if it is no mirror.
    std::optional<Vec2> impact(std::span<const Frame> frames, const Surfer& surfer, const Shot& shot) const {
        const auto best =
            static_cast<size_t>(std::min_element(errors_.begin(), errors_.end()) - errors_.begin());
        const size_t lag = best / kinds;
        if (errors_[best] > 80 || frames.size() <= lag) return std::nullopt;
        for (size_t turns = 1;; ++turns) {
            const Vec2 mine = turns < lag ? frames[frames.size() - 1 - (lag - turns)].shooter
                                          : surfer.position_in(turns - lag);
            const Vec2 image = reflected(mine, best);
            const double flown = rules::bullet_speed(shot.power) * static_cast<double>(turns);
            if (flown + rules::tank_half_size / 2 > distance(image, shot.origin)) return image;
        }
    }

private:
    /// Through the centre, from left to right, and from top to bottom.
    static constexpr size_t kinds = 3;
    static constexpr size_t longest_lag = 20;

    Vec2 reflected(Vec2 point, size_t index) const {
        return {index % kinds == 2 ? point.x : field_.width - point.x,
                index % kinds == 1 ? point.y : field_.height - point.y};
    }

    Field field_;
    /// How far the enemy has lately been from each kind of image, at each lag.
    std::vector<double> errors_ = std::vector<double>(kinds * longest_lag, 150);
};

}  // namespace champion

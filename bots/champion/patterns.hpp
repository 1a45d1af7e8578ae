// Pattern matching: finds when the target last did as it has just done, and replays what followed. Many small
// guns aim so, and one that is imitated well can be dodged.
#pragma once

#include <tankyard/factor_chances.hpp>

#include <cstdint>

#include "situation.hpp"

namespace champion {

class Patterns {
public:
    /// What must be the same on two turns for them to match.
    enum Kind : size_t { sideways_truncated, sideways_rounded, speed_rounded, kinds };

    /// When it holds `capacity` turns, it drops the oldest quarter.
    Patterns(Field field, size_t capacity) : field_(field), capacity_(capacity) {}

    /// Call it on every turn.
    void add(const Frame& frame) {
        if (moves_.size() >= capacity_) {
            const auto dropped = static_cast<std::ptrdiff_t>(capacity_ / 4);
            moves_.erase(moves_.begin(), moves_.begin() + dropped);
            for (auto& symbols : symbols_) symbols.erase(symbols.begin(), symbols.begin() + dropped);
        }
        const Mover& target = frame.target;
        const Vec2 sight = target.position - frame.shooter;
        const double clockwise = cross(target.velocity(), sight) / std::max(sight.length(), 1.0);
        moves_.push_back({target.speed, target.turn_rate});
        symbols_[sideways_truncated].push_back(static_cast<int16_t>(clockwise));
        symbols_[sideways_rounded].push_back(static_cast<int16_t>(std::round(clockwise)));
        symbols_[speed_rounded].push_back(static_cast<int16_t>(std::round(target.speed)));
    }

    /// For a wave that was aimed on `frame`, which was added `age` turns before the latest.
    FactorChances recall(Kind kind, const Frame& frame, size_t age, const Wave& wave) const {
        const auto symbols = std::span(symbols_[kind]).first(moves_.size() - age);
        const double range = std::max(distance(frame.shooter, frame.target.position), 1.0);
        const auto flight = static_cast<size_t>(range / wave.speed());
        FactorChances votes;
        votes.add(0, 0.01);
        double weight = 1;
        for (const Match match : longest_matches(symbols, flight + 10)) {
            if (match.length == 0) break;
            // A gun that matches sideways speeds takes the target to keep its range.
            double sideways = 0;
            for (const int16_t symbol : symbols.subspan(match.next, flight)) sideways += symbol;
            const Angle aim = kind == speed_rounded ? replay(match.next, frame, wave)
                                                    : wave.direction_of(0) + radians(sideways / range);
            votes.add(wave.factor_of(aim), weight);
            weight /= 2;
        }
        return votes.blurred(0.03);
    }

private:
    static constexpr size_t longest = 30;

    struct Move {
        double speed;
        Angle turn;
    };

    struct Match {
        /// The turn after it.
        size_t next = 0;
        size_t length = 0;
    };

    /// With the end of `symbols`, and followed by at least `future` more. Longest first, and then newest.
    static std::array<Match, 4> longest_matches(std::span<const int16_t> symbols, size_t future) {
        std::array<Match, 4> best{};
        const size_t end = symbols.size();
        for (size_t next = end - std::min(end, future); next > longest; --next) {
            const auto agrees = [&](size_t back) {
                return symbols[next - 1 - back] == symbols[end - 1 - back];
            };
            const size_t to_beat = best.back().length;
            if (to_beat == longest) break;
            if (!agrees(to_beat)) continue;
            size_t length = 0;
            while (length < longest && agrees(length)) ++length;
            if (length <= to_beat) continue;
            best.back() = {next, length};
            for (size_t place = best.size() - 1; place > 0 && length > best[place - 1].length; --place)
                std::swap(best[place], best[place - 1]);
        }
        return best;
    }

    /// The aim that hits if the target now does what it did from the turn `next`.
    Angle replay(size_t next, const Frame& frame, const Wave& wave) const {
        Mover at = frame.target;
        for (double flown = 0; next < moves_.size() && flown < distance(at.position, frame.shooter); ++next) {
            at.heading += moves_[next].turn;
            at.position = field_.clamp(at.position + along(at.heading, moves_[next].speed));
            flown += wave.speed();
        }
        return (at.position - frame.shooter).heading();
    }

    Field field_;
    size_t capacity_;
    std::vector<Move> moves_;
    std::array<std::vector<int16_t>, kinds> symbols_;
};

}  // namespace champion

// A memory of situations, searched for those most like the present one.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>
#include <span>
#include <vector>

namespace tankyard {

/// A k-nearest-neighbour search. It is exact, and the same on every machine. Points that were added one after
/// another tend to be alike, so they are kept in blocks, and a block whose bounds are too far away is
/// skipped. The rest are scanned several at a time.
template <size_t feature_count, class Value>
class Neighbours {
public:
    /// Scale each feature by how much it matters.
    using Features = std::array<double, feature_count>;

    /// One stored value, and how far its situation is from the one asked about.
    struct Match {
        Value value;
        /// The sum of the squares of the features' differences.
        double distance_squared;
    };

    /// Memory grows until it holds `capacity` points, and then each new point replaces the oldest.
    explicit Neighbours(size_t capacity = 30'000) : capacity_(std::max<size_t>(capacity, 1)) {}

    /// How many points it holds.
    size_t size() const { return values_.size(); }

    /// Remembers that `value` came of the situation `features`.
    void add(const Features& features, const Value& value) {
        const size_t index = added_++ % capacity_;
        if (index < size()) {
            values_[index] = value;
        } else {
            if (index % lanes == 0) blocks_.emplace_back();
            if (index % (lanes * lanes) == 0) bounds_.emplace_back();
            values_.push_back(value);
        }
        const size_t block = index / lanes;
        const size_t used = std::min(lanes, size() - block * lanes);
        for (size_t f = 0; f < feature_count; ++f) {
            Lanes& column = blocks_[block][f];
            column[index % lanes] = static_cast<float>(features[f]);
            float low = std::numeric_limits<float>::infinity();
            float high = -low;
            for (size_t lane = 0; lane < used; ++lane) {
                low = std::min(low, column[lane]);
                high = std::max(high, column[lane]);
            }
            bounds_[block / lanes].low[f][block % lanes] = low;
            bounds_[block / lanes].high[f][block % lanes] = high;
        }
    }

    /// Up to `count` matches, nearest first, and newest first among equals. Valid until the next search.
    std::span<const Match> nearest(const Features& features, size_t count) {
        matches_.clear();
        if (count == 0 || size() == 0) return {};
        std::array<float, feature_count> query{};
        for (size_t f = 0; f < feature_count; ++f) query[f] = static_cast<float>(features[f]);
        const size_t oldest = added_ > capacity_ ? added_ % capacity_ : 0;
        search(query, 0, oldest, count);
        search(query, oldest, size(), count);
        return matches_;
    }

private:
    static constexpr size_t lanes = 16;
    using Lanes = std::array<float, lanes>;
    using Query = std::array<float, feature_count>;
    using Block = std::array<Lanes, feature_count>;
    using Four = float __attribute__((vector_size(16)));

    /// Of as many blocks as a block has points.
    struct Bounds {
        Block low;
        Block high;
    };

    /// From `end` down to `begin`, which is from new to old.
    void search(const Query& query, size_t begin, size_t end, size_t count) {
        float limit = limit_for(count);
        while (end > begin) {
            const size_t first_block = (end - 1) / (lanes * lanes) * lanes;
            const Lanes least = least_distances_to(query, bounds_[first_block / lanes]);
            while (end > std::max(begin, first_block * lanes)) {
                const size_t block = (end - 1) / lanes;
                const size_t stop = std::max(block * lanes, begin);
                if (!(least[block - first_block] >= limit)) {
                    const Lanes distances = distances_to(query, blocks_[block]);
                    for (size_t index = any_below(distances, limit) ? end : stop; index-- > stop;) {
                        if (!(distances[index % lanes] < limit)) continue;
                        keep({values_[index], distances[index % lanes]}, count);
                        limit = limit_for(count);
                    }
                }
                end = stop;
            }
        }
    }

    static Four four_of(const Lanes& values, size_t first) {
        Four four;
        std::memcpy(&four, &values[first], sizeof four);
        return four;
    }

    static bool any_below(const Lanes& values, float limit) {
        const auto below = (four_of(values, 0) < limit) | (four_of(values, 4) < limit) |
                           (four_of(values, 8) < limit) | (four_of(values, 12) < limit);
        return (below[0] | below[1] | below[2] | below[3]) != 0;
    }

    /// For each lane, over the features in their order. `difference` gives four lanes of one feature.
    template <class Difference>
    static Lanes sums_of_squares(Difference difference) {
        const auto square = [](Four four) { return four * four; };
        Four sums[lanes / 4] = {};
        for (size_t f = 0; f < feature_count; ++f) {
            sums[0] += square(difference(f, 0));
            sums[1] += square(difference(f, 4));
            sums[2] += square(difference(f, 8));
            sums[3] += square(difference(f, 12));
        }
        Lanes result;
        std::memcpy(&result, sums, sizeof result);
        return result;
    }

    static Lanes distances_to(const Query& query, const Block& block) {
        return sums_of_squares([&](size_t f, size_t first) { return four_of(block[f], first) - query[f]; });
    }

    /// Rounding keeps the order of numbers, so no point in a block can come out nearer than this.
    static Lanes least_distances_to(const Query& query, const Bounds& bounds) {
        return sums_of_squares([&](size_t f, size_t first) {
            const Four below = four_of(bounds.low[f], first) - query[f];
            const Four above = query[f] - four_of(bounds.high[f], first);
            const Four outside = below > above ? below : above;
            return outside > Four{} ? outside : Four{};
        });
    }

    float limit_for(size_t count) const {
        return matches_.size() < count ? std::numeric_limits<float>::infinity()
                                       : static_cast<float>(matches_.back().distance_squared);
    }

    void keep(const Match& match, size_t count) {
        if (matches_.size() < count) matches_.push_back(match);
        // For the usual few dozen, this is quicker than a binary search.
        Match* place = &matches_.back();
        for (; place != matches_.data() && match.distance_squared < place[-1].distance_squared; --place)
            *place = std::move(place[-1]);
        *place = match;
    }

    size_t capacity_;
    size_t added_ = 0;
    std::vector<Block> blocks_;
    std::vector<Bounds> bounds_;
    std::vector<Value> values_;
    std::vector<Match> matches_;
};

}  // namespace tankyard

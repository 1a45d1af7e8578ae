// A memory of situations, searched for those most like the present one.
#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <vector>

namespace tankyard {

/// The search is exact, and the same on every machine. It scans every point, several at a time: for the tens
/// of thousands of points and ten or so features of a battle, that is about as quick as a tree.
template <size_t feature_count, class Value>
class Neighbours {
public:
    /// Scale each feature by how much it matters.
    using Features = std::array<double, feature_count>;

    struct Match {
        Value value;
        /// The sum of the squares of the features' differences.
        double distance_squared;
    };

    /// Memory grows until it holds `capacity` points, and then each new point replaces the oldest.
    explicit Neighbours(size_t capacity = 30'000) : capacity_(std::max<size_t>(capacity, 1)) {}

    size_t size() const { return values_.size(); }

    void add(const Features& features, const Value& value) {
        const size_t index = added_++ % capacity_;
        if (index < size()) {
            values_[index] = value;
        } else {
            if (index % lanes == 0) blocks_.emplace_back();
            values_.push_back(value);
        }
        for (size_t f = 0; f < feature_count; ++f) {
            blocks_[index / lanes][f][index % lanes] = static_cast<float>(features[f]);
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

    /// From `end` down to `begin`, which is from new to old.
    void search(const Query& query, size_t begin, size_t end, size_t count) {
        double limit = limit_for(count);
        while (end > begin) {
            const size_t base = (end - 1) / lanes * lanes;
            const Lanes distances = distances_to(query, blocks_[base / lanes]);
            for (const size_t stop = std::max(base, begin); end > stop; --end) {
                if (!(distances[end - 1 - base] < limit)) continue;
                keep({values_[end - 1], distances[end - 1 - base]}, count);
                limit = limit_for(count);
            }
        }
    }

    static Lanes distances_to(const Query& query, const std::array<Lanes, feature_count>& block) {
        Lanes sums{};
        for (size_t f = 0; f < feature_count; ++f) {
            for (size_t lane = 0; lane < lanes; ++lane) {
                const float difference = block[f][lane] - query[f];
                sums[lane] += difference * difference;
            }
        }
        return sums;
    }

    double limit_for(size_t count) const {
        return matches_.size() < count ? std::numeric_limits<double>::infinity()
                                       : matches_.back().distance_squared;
    }

    void keep(const Match& match, size_t count) {
        if (matches_.size() == count) matches_.pop_back();
        matches_.insert(std::upper_bound(matches_.begin(), matches_.end(), match,
                                         [](const Match& a, const Match& b) {
                                             return a.distance_squared < b.distance_squared;
                                         }),
                        match);
    }

    size_t capacity_;
    size_t added_ = 0;
    std::vector<std::array<Lanes, feature_count>> blocks_;
    std::vector<Value> values_;
    std::vector<Match> matches_;
};

}  // namespace tankyard

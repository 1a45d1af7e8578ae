// The memory that Python shares with tankyard-env. Both come from one build, so it needs no version.
#pragma once

#include <tankyard/learn/controls.hpp>
#include <tankyard/learn/observation.hpp>

#include "core/referee/score.hpp"
#include "python/exchange/shared_counter.hpp"

namespace tankyard::arena::python {

/// What decides the sizes of the arrays. Each seat of each battle has a row.
struct Shape {
    size_t battles = 0;
    /// The tanks that the caller drives in each battle.
    size_t seats = 0;
    /// The opponents in each battle.
    size_t opponents = 0;
    learn::Controls controls;

    size_t rows() const { return battles * seats; }
};

enum class Request : uint32_t { start, step, reset, save_replay };

/// What a reset does to one battle.
enum class Reset : uint8_t { nothing, go_on, from_seed };

/// Python fills in a request and raises `requests`. The server raises `replies` once the arrays are written.
struct Header {
    Shape shape;
    Request request;
    /// For save_replay.
    size_t battle;
    char path[PATH_MAX];
    /// Set when the server has written lines of JSON to its standard output. Python clears it.
    std::atomic<bool> has_messages;
    size_t threads;
    alignas(64) SharedCounter requests;
    alignas(64) SharedCounter replies;
};

/// `width` values for each row or battle.
template <class Value>
struct Table {
    Value* data = nullptr;
    size_t height = 0;
    size_t width = 0;

    std::span<Value> operator[](size_t row) const { return {data + row * width, width}; }
    Value& at(size_t row) const { return data[row]; }
};

struct Exchange {
    /// Lays the tables out after the header. With null `memory`, only `bytes` is of use.
    Exchange(void* memory, const Shape& shape) : header(static_cast<Header*>(memory)) {
        const auto place = [&]<class Value>(Table<Value>& table, size_t height, size_t width = 1) {
            table = {memory ? reinterpret_cast<Value*>(static_cast<char*>(memory) + bytes) : nullptr, height,
                     width};
            bytes += (height * width * sizeof(Value) + 63) / 64 * 64;
        };
        const size_t rows = shape.rows();
        place(resets, shape.battles);
        place(reset_seeds, shape.battles);
        place(actions, rows, shape.controls.action_size());
        place(observations, rows, learn::observation_size(shape.controls.enemies));
        place(rewards, rows);
        place(terminated, rows);
        place(truncated, rows);
        place(score, rows, score_parts.size());
        place(enemy_score, rows, score_parts.size());
        place(seed, rows);
        place(round, rows);
        place(turn, rows);
        place(opponents, rows, shape.opponents);
        place(place_won, rows);
        place(hash, rows);
    }

    size_t bytes = sizeof(Header);
    Header* header;

    // Python writes these.
    /// Reset values.
    Table<uint8_t> resets;
    Table<uint64_t> reset_seeds;
    Table<float> actions;

    // The server writes these, and docs/python.md explains them.
    Table<float> observations;
    Table<double> rewards;
    Table<bool> terminated;
    Table<bool> truncated;
    Table<double> score;
    Table<double> enemy_score;
    Table<uint64_t> seed;
    Table<int32_t> round;
    Table<int32_t> turn;
    Table<int32_t> opponents;
    Table<int32_t> place_won;
    Table<uint64_t> hash;
};

}  // namespace tankyard::arena::python

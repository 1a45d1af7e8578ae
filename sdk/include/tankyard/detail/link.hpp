// All that passes between one bot and the arena. Tank is its public face.
#pragma once

#include <tankyard/detail/records.hpp>
#include <tankyard/random.hpp>

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace tankyard::detail {

struct Link;

struct KnownTank {
    std::string name;
    int side = 0;
    bool leader = false;
};

/// A part of a bot that sees each turn's events before the handlers do.
class Listener {
public:
    virtual void listen(const Link& link) = 0;

protected:
    ~Listener() = default;
};

/// A shot that waits for the gun to arrive.
struct PendingShot {
    Angle direction;
    double power = 0;
};

/// How often each was ordered, for LostOrders. Counting costs a bot less than testing whether to.
struct OrderCounts {
    uint32_t drives = 0;
    uint32_t turns = 0;
    uint32_t gun_turns = 0;
    uint32_t radar_turns = 0;
};

struct Link {
    [[gnu::cold]] explicit Link(const TankyardSetup& from) : setup(from), random(from.random_state) {
        for (const TankyardRecord& record : Records(from.packet)) {
            if (record.kind == TANKYARD_SETUP_TANK) {
                const auto& tank = record_as<TankyardTankInfo>(record);
                entrants.push_back({std::string(text_of(record, tank.name)), tank.side, tank.leader != 0});
            } else if (record.kind == TANKYARD_SETUP_DATA_FOLDER) {
                data_folder = text_of(record, record_as<TankyardText>(record).text);
            }
        }
    }

    bool wants(uint32_t bit) const { return (setup.wants & bit) != 0; }

    /// Null if it does not fit, or if no call is under way, as in a bot's destructor.
    template <class Struct>
    Struct* add(uint32_t kind, std::initializer_list<SpanText<Struct>> spans = {}) const {
        return outbox ? add_record<Struct>(*outbox, kind, spans) : nullptr;
    }

    bool add_text(uint32_t kind, std::string_view text) const {
        return add<TankyardText>(kind, {{&TankyardText::text, text}}) != nullptr;
    }

    TankyardObservation seen{};
    TankyardOrders orders{};
    /// The call's outbox and events; null and empty between calls.
    TankyardOutbox* outbox = nullptr;
    Records events;
    int messages_sent = 0;
    OrderCounts order_counts;
    std::optional<PendingShot> pending_shot;
    std::vector<Listener*> listeners;

    /// Without its records.
    TankyardSetup setup;
    Random random;
    std::vector<KnownTank> entrants;
    std::string data_folder;
};

/// How a constructor that takes no arguments finds the battle that it is in.
struct Creation {
    Link* link = nullptr;
    /// The set-up's records, which last only until the constructor returns.
    Records records;
    /// Once it is true, a late request can be answered with an exception.
    bool has_begun = false;
    /// A parameter was declared while the plugin's globals were made.
    bool was_early = false;
};

inline Creation creation;

/// Throws unless a bot is being constructed. `what` is the subject of the error.
inline Link& link_being_created(std::string_view what) {
    if (creation.link) return *creation.link;
    // With `+`, GCC 14 warns falsely of a write out of bounds in every bot that has a parameter.
    throw std::logic_error(
        std::string(what).append(" belongs in a bot's constructor or a member's initialiser"));
}

struct SetupFile {
    std::string_view name;
    std::string_view text;
};

/// For a bot's constructor: a tree's file, then the files it includes. Copy what must outlast the call.
inline std::vector<SetupFile> setup_files() {
    std::vector<SetupFile> files;
    for (const TankyardRecord& record : creation.records) {
        if (record.kind != TANKYARD_SETUP_FILE) continue;
        const auto& file = record_as<TankyardNamedText>(record);
        files.push_back({text_of(record, file.name), text_of(record, file.text)});
    }
    return files;
}

}  // namespace tankyard::detail

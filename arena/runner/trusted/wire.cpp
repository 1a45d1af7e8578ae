#include "runner/trusted/wire.hpp"

#include <sys/socket.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "runtime/native/plugin_image.hpp"

namespace tankyard::arena::wire {
namespace {

/// Writes or reads a message, so that each struct's fields are listed once for both.
template <bool reading>
class Archive {
public:
    std::string bytes;

    template <class... Values>
    void operator()(Values&... values) {
        (pass(values), ...);
    }

private:
    void pass_bytes(void* place, size_t size) {
        if (!reading) {
            bytes.append(static_cast<const char*>(place), size);
        } else if (bytes.copy(static_cast<char*>(place), size, std::exchange(offset_, offset_ + size)) !=
                   size) {
            throw std::out_of_range("message cut off");
        }
    }

    template <class Sequence>
    void pass_size(Sequence& sequence) {
        size_t size = sequence.size();
        pass(size);
        if (reading && size > bytes.size()) throw std::out_of_range("message cut off");
        sequence.resize(size);
    }

    template <class Value>
        requires std::is_trivially_copyable_v<Value>
    void pass(Value& value) {
        pass_bytes(&value, sizeof value);
    }

    template <class Value>
    void pass(std::vector<Value>& values) {
        pass_size(values);
        for (Value& value : values) pass(value);
    }

    void pass(std::string& text) {
        pass_size(text);
        pass_bytes(text.data(), text.size());
    }

    void pass(std::filesystem::path& path) {
        std::string text = path;
        pass(text);
        path = text;
    }

    /// A melee's thousand copies of a plugin cross once.
    void pass(std::shared_ptr<const BotCode>& plugin) {
        auto index = static_cast<size_t>(std::ranges::find(plugins_, plugin) - plugins_.begin());
        pass(index);
        if (index == plugins_.size()) {
            std::string image = reading ? "" : dynamic_cast<const PluginImage&>(*plugin).bytes();
            pass(image);
            plugins_.push_back(reading ? std::make_shared<PluginImage>(std::move(image)) : plugin);
        }
        plugin = plugins_.at(index);
    }

    void pass(EntrantPtr& shared) {
        Entrant entrant = reading ? Entrant{} : *shared;
        (*this)(entrant.name, entrant.members);
        if (reading) shared = std::make_shared<Entrant>(std::move(entrant));
    }

    void pass(NamedText& it) { (*this)(it.name, it.text); }
    void pass(BotProgram& it) { (*this)(it.name, it.code, it.parameters, it.data_folder, it.files); }
    void pass(BattleRules& it) {
        for_each_rule(it, [&](RuleField, auto& value) { (*this)(value); });
    }
    void pass(PlayOptions& it) {
        (*this)(it.limits, it.show_output, it.show_notes, it.save_data, it.keep_data, it.log_folder,
                it.is_one_of_many);
    }
    void pass(Assignment& it) {
        (*this)(it.job.rules, it.job.seed, it.job.entrants, it.job.traced_rounds, it.options, it.record.file,
                it.record.debug_output);
    }
    void pass(Fault& it) { (*this)(it.bot, it.round, it.turn, it.cause, it.detail); }
    void pass(SideResult& it) {
        (*this)(it.name, it.score, it.firsts, it.seconds, it.thirds, it.rounds, it.faults, it.stats);
    }
    void pass(BattleResult& it) { (*this)(it.seed, it.rounds, it.turns, it.hash, it.round_turns, it.sides); }
    void pass(ConsoleLine& it) { (*this)(it.warning, it.text); }
    void pass(Outcome& it) { (*this)(it.result, it.saved, it.lines, it.trace); }

    size_t offset_ = 0;
    std::vector<std::shared_ptr<const BotCode>> plugins_;
};

/// `move` is send() or recv().
template <class Move>
bool move_all(Move move, int socket, void* place, size_t size) {
    for (size_t done = 0; done < size;) {
        const ssize_t count = move(socket, static_cast<char*>(place) + done, size - done, MSG_NOSIGNAL);
        if (count == 0 || (count < 0 && errno != EINTR)) return false;
        if (count > 0) done += static_cast<size_t>(count);
    }
    return true;
}

template <class Message>
bool send_message(int socket, Message& message) {
    Archive<false> archive;
    size_t size = 0;
    archive(size, message);
    size = archive.bytes.size() - sizeof size;
    std::memcpy(archive.bytes.data(), &size, sizeof size);
    return move_all(::send, socket, archive.bytes.data(), archive.bytes.size());
}

template <class Message>
std::optional<Message> receive_message(int socket) {
    constexpr size_t max_message_bytes = size_t{1} << 32U;
    size_t size = 0;
    if (!move_all(::recv, socket, &size, sizeof size) || size > max_message_bytes) return std::nullopt;
    Archive<true> archive;
    archive.bytes.resize(size);
    if (!move_all(::recv, socket, archive.bytes.data(), size)) return std::nullopt;
    try {
        Message message;
        archive(message);
        return message;
    } catch (const std::out_of_range&) {
        // A trusted bot shares the worker's memory, and may have wrecked it.
        return std::nullopt;
    }
}

}  // namespace

bool send(int socket, Assignment assignment) {
    return send_message(socket, assignment);
}

bool send(int socket, Outcome outcome) {
    return send_message(socket, outcome);
}

std::optional<Assignment> receive_assignment(int socket) {
    return receive_message<Assignment>(socket);
}

std::optional<Outcome> receive_outcome(int socket) {
    return receive_message<Outcome>(socket);
}

}  // namespace tankyard::arena::wire

#include "runner/batch.hpp"

#include <algorithm>

namespace tankyard::arena {
namespace {

// Beyond these the processor's caches, and the memory that bots may claim between them, cost more than is
// saved.
constexpr size_t max_hosts = 24;
constexpr size_t max_tanks_in_batch = 512;
constexpr size_t max_bytes_of_copies = size_t{32} << 20U;
/// A bot that leaks a little in each battle gets a fresh process before that adds up.
constexpr size_t max_guests_ever = 1024;

}  // namespace

Batch::Host::Host(EntrantPtr owner, const BotProgram& hosted, size_t slots, const PlayOptions& options)
    : entrant(std::move(owner)),
      program(&hosted),
      process(hosted, slots, !options.trusted, options.limits),
      guests(slots),
      metered_cpu_seconds(process.child().cpu_seconds()) {
    for (size_t slot = slots; slot > 0; --slot) free_slots.push_back(slot - 1);
}

bool Batch::Host::takes_guests() const {
    return is_shared() && guests_ever < max_guests_ever && !process.is_worn_out();
}

/// Two battles on one seed have the same start positions, so each would tell the bot where its enemy is in
/// the other.
bool Batch::Host::has_place_for(uint64_t seed) const {
    const auto on_that_seed = [&](const Guest* guest) {
        return guest && guest->game->match.job().seed == seed;
    };
    return !free_slots.empty() && std::ranges::none_of(guests, on_that_seed);
}

bool Batch::has_room() const {
    return empty() || (options_.batch > 1 && games_.size() < pace_ && tank_count_ < max_tanks_in_batch);
}

bool Batch::would_take(const BattleJob& job) const {
    if (empty()) return true;
    size_t host_count = hosts_.size();
    for (const EntrantPtr& entrant : job.entrants) {
        for (const BotProgram& program : entrant->members) {
            const auto host = std::ranges::find_if(
                hosts_, [&](const Host& other) { return other.program == &program && other.takes_guests(); });
            if (host == hosts_.end() ? ++host_count > max_hosts : !host->has_place_for(job.seed))
                return false;
        }
    }
    return true;
}

Match& Batch::add(BattleJob job, BattleObserver* observer) {
    Game& game = games_.emplace_back(Game{Match(std::move(job), options_, observer)});
    for (size_t seat = 0; seat < game.match.members().size(); ++seat) game.guests.push_back({&game, seat});
    tank_count_ += game.guests.size();
    for (Guest& guest : game.guests) {
        if (!stop_.stop_requested()) lodge(guest);
    }
    return game.match;
}

size_t Batch::slots_for(const BotProgram& program) const {
    if (loners_.contains(program.plugin->hash() + program.name)) return 1;
    return std::clamp<size_t>(max_bytes_of_copies / program.plugin->bytes().size(), 1,
                              static_cast<size_t>(options_.batch));
}

void Batch::lodge(Guest& guest) {
    const BattleJob& job = guest.game->match.job();
    const auto [program, side] = guest.game->match.members()[guest.seat];
    const auto found = std::ranges::find_if(hosts_, [&, wanted = program](const Host& host) {
        return host.program == wanted && host.takes_guests() && host.has_place_for(job.seed);
    });
    Host& host = found != hosts_.end()
                     ? *found
                     : hosts_.emplace_back(job.entrants[side], *program, slots_for(*program), options_);
    guest.host = &host;
    guest.slot = host.free_slots.back();
    host.free_slots.pop_back();
    host.guests[guest.slot] = &guest;
    ++host.guest_count;
    ++host.guests_ever;
}

void Batch::vacate(Guest& guest) {
    Host* host = std::exchange(guest.host, nullptr);
    if (!host) return;
    host->guests[guest.slot] = nullptr;
    host->vacated_slots.push_back(guest.slot);
    --host->guest_count;
}

void Batch::stop_sharing(Host& host) {
    loners_.insert(host.program->plugin->hash() + host.program->name);
    host.guests_ever = max_guests_ever;
    for (Guest* guest : host.guests) {
        if (!guest) continue;
        guest->game->must_restart = true;
        vacate(*guest);
    }
}

void Batch::restart(Game& game) {
    game.match = Match(BattleJob(game.match.job()), options_, nullptr);
    game.must_restart = false;
    for (Guest& guest : game.guests) {
        vacate(guest);
        guest = {&game, guest.seat};
    }
}

Batch::Finished Batch::finish(Game& game) {
    std::vector<Usage> usage;
    for (Guest& guest : game.guests) {
        usage.push_back(guest.usage);
        vacate(guest);
    }
    tank_count_ -= game.guests.size();
    return {game.match.job(), game.match.take_outcome(), std::move(usage)};
}

std::vector<Batch::Finished> Batch::advance() {
    bool any_finished = false;
    for (Game& game : games_) {
        if (!std::exchange(game.handed_off, false) || game.must_restart) continue;
        game.match.advance();
        if (!game.match.is_finished()) continue;
        any_finished = true;
        for (const Guest& guest : game.guests) {
            Host* host = guest.host;
            if (host && host->is_shared() && host->process.may_have_passed_memory_limit())
                stop_sharing(*host);
        }
    }
    std::vector<Finished> finished;
    if (!any_finished) return finished;
    games_.remove_if([&](Game& game) {
        if (game.must_restart || !game.match.is_finished()) return false;
        finished.push_back(finish(game));
        return true;
    });
    return finished;
}

}  // namespace tankyard::arena

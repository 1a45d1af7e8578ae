#pragma once

#include <future>
#include <thread>

#include "tournament/tournament.hpp"
#include "window/ui/box.hpp"

namespace tankyard::arena::window {

/// Chooses the bots, format and rules of a new tournament.
class SetupPage {
public:
    /// Starts from the choices of this one, with the other samples on offer.
    explicit SetupPage(const TournamentSetup& current);

    /// Gives the new tournament, once it has been started and its bots have been admitted.
    std::shared_ptr<Tournament> frame(Box page);

private:
    struct Candidate {
        std::string name;
        /// A BOT or DIR argument.
        std::string spec;
        bool entered = false;
    };

    void bots_panel(Box box);
    void add_typed_bot();
    void format_panel(Box box);
    void rules_panel(Box box);
    void start_panel(Box box);
    TournamentSetup chosen_setup() const;
    void start();

    TournamentSetup base_;
    std::vector<Candidate> candidates_;
    size_t challenger_ = 0;
    size_t format_ = 0;
    size_t rule_set_ = 0;
    std::string typed_bot_;
    std::string battles_;
    std::string melee_size_;
    std::string rounds_;
    std::string width_;
    std::string height_;
    std::string seed_;
    std::string database_;
    std::string problem_;
    std::future<std::shared_ptr<Tournament>> admitted_;
    std::jthread admitting_;
};

}  // namespace tankyard::arena::window

#pragma once

#include <functional>

#include "window/playback/task.hpp"
#include "window/setup/parameters_dialog.hpp"
#include "window/setup/settings.hpp"
#include "window/ui/box.hpp"

namespace tankyard::arena::window {

/// The bots on offer, each checked in the background, and which of them are entered.
class BotList {
public:
    /// What the order of the entered bots decides.
    enum class Order { nothing, challenger, seeds };

    /// With these entered, and the other samples on offer.
    BotList(const std::vector<EntrantPtr>& entrants, PlayOptions options);
    BotList(const Settings& settings, PlayOptions options);

    void store(Settings& settings) const;

    /// Checks a BOT or DIR, and enters it if it can play.
    void add(const std::string& argument);

    /// Moves the checks on. Call it in every frame.
    void update();
    void frame(Box box, Order order, const Keys& keys);
    bool has_dialog() const { return dialog_.has_value(); }

    /// Whether a bot that is to be entered has yet to be checked.
    bool is_checking() const;
    /// The arguments of the entered bots, in order.
    std::vector<std::string> entered() const;
    bool has_group() const;
    /// Why a bot that was to be entered cannot play, for the first such; empty if there is none.
    std::string problem() const;
    /// The user has chosen to go on without those bots.
    void dismiss_problems();

private:
    struct Candidate {
        enum class State { unchecked, due, sound, broken };

        CheckedBot bot;
        /// What the user wants, which a broken bot does not get.
        bool ticked = false;
        State state = State::unchecked;
        std::string problem{};
        /// Tells which candidate a check or a dialog is about, however the list changes.
        size_t id = 0;
        /// The user has been told that it is broken, and has gone on.
        bool dismissed = false;

        bool is_entered() const { return ticked && state != State::broken; }
    };

    void offer_samples();
    Candidate& insert(size_t place, Candidate candidate);
    Candidate* find(size_t id);
    void finish_check(std::optional<CheckedBot> checked, std::string problem);
    /// Gives what a click asks for, which may change the list and so must wait.
    std::function<void()> row(Box box, size_t index, Order order, size_t seed);
    void dialog_frame(const Keys& keys);

    PlayOptions options_;
    std::vector<Candidate> candidates_;
    size_t next_id_ = 1;
    size_t checked_id_ = 0;
    std::string checked_argument_;
    size_t dialog_id_ = 0;
    std::optional<ParametersDialog> dialog_;
    Task<CheckedBot> check_;
};

}  // namespace tankyard::arena::window

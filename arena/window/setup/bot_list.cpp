#include "window/setup/bot_list.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/scene/short_names.hpp"
#include "support/errors.hpp"
#include "system/installation.hpp"
#include "window/ui/name_text.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

constexpr size_t max_problem_in_hint = 600;

CheckedBot unchecked_bot(const std::string& argument, const std::string& name) {
    return {name, argument, sample_description(argument), false, {}};
}

/// With a label, unless that could not be parsed or would say nothing.
std::string argument_of(const Entrant& entrant) {
    const bool keeps_name = entrant.name.find_first_of("=:+/") == std::string::npos &&
                            entrant.name != std::filesystem::path(entrant.spec).stem();
    return keeps_name ? entrant.name + '=' + entrant.spec : entrant.spec;
}

std::string bot_key(size_t index, std::string_view part) {
    return fmt::format("setup.bot.{}.{}", index + 1, part);
}

}  // namespace

BotList::BotList(const std::vector<EntrantPtr>& entrants, PlayOptions options)
    : options_(std::move(options)) {
    for (const EntrantPtr& entrant : entrants)
        insert(candidates_.size(), {unchecked_bot(argument_of(*entrant), entrant->name), true});
    offer_samples();
}

BotList::BotList(const Settings& settings, PlayOptions options) : options_(std::move(options)) {
    for (size_t i = 0; settings.contains(bot_key(i, "argument")); ++i) {
        const std::string& argument = settings.at(bot_key(i, "argument"));
        const bool ticked = settings.contains(bot_key(i, "entered"));
        insert(i, {unchecked_bot(argument, printable(argument)), ticked,
                   ticked ? Candidate::State::due : Candidate::State::unchecked});
    }
    offer_samples();
}

void BotList::offer_samples() {
    for (const std::string& name : sample_names()) {
        if (std::ranges::none_of(candidates_,
                                 [&](const Candidate& each) { return each.bot.argument == name; }))
            insert(candidates_.size(), {unchecked_bot(name, name)});
    }
}

void BotList::store(Settings& settings) const {
    for (size_t i = 0; i < candidates_.size(); ++i) {
        settings[bot_key(i, "argument")] = candidates_[i].bot.argument;
        if (candidates_[i].is_entered()) settings[bot_key(i, "entered")] = "true";
    }
}

BotList::Candidate& BotList::insert(size_t place, Candidate candidate) {
    candidate.id = next_id_++;
    return *candidates_.insert(candidates_.begin() + static_cast<std::ptrdiff_t>(place),
                               std::move(candidate));
}

BotList::Candidate* BotList::find(size_t id) {
    const auto found = std::ranges::find(candidates_, id, &Candidate::id);
    return found == candidates_.end() ? nullptr : &*found;
}

void BotList::add(const std::string& argument) {
    insert(0, {unchecked_bot(argument, printable(argument)), true, Candidate::State::due});
}

void BotList::update() {
    if (check_.is_busy()) {
        std::string problem;
        std::optional<CheckedBot> checked = check_.take(problem);
        if (check_.is_busy()) return;
        finish_check(std::move(checked), std::move(problem));
    }
    const auto next = std::ranges::find(candidates_, Candidate::State::due, &Candidate::state);
    if (next == candidates_.end()) return;
    checked_id_ = next->id;
    checked_argument_ = next->bot.argument;
    check_.start([argument = checked_argument_, options = options_](const std::stop_token& stop) {
        return check_bot(argument, options, stop);
    });
}

void BotList::finish_check(std::optional<CheckedBot> checked, std::string problem) {
    Candidate* candidate = find(checked_id_);
    if (!candidate || candidate->bot.argument != checked_argument_) return;
    candidate->state = checked ? Candidate::State::sound : Candidate::State::broken;
    candidate->problem = std::move(problem);
    if (!checked) return;
    candidate->bot = std::move(*checked);
    // A bot that is added while it is on offer takes that row's place. One that is entered gains a twin.
    if (candidate->ticked) {
        std::erase_if(candidates_, [argument = candidate->bot.argument](const Candidate& other) {
            return !other.ticked && other.bot.argument == argument;
        });
    }
}

bool BotList::is_checking() const {
    return std::ranges::any_of(candidates_, [](const Candidate& candidate) {
        return candidate.ticked && candidate.state == Candidate::State::due;
    });
}

std::vector<std::string> BotList::entered() const {
    std::vector<std::string> arguments;
    for (const Candidate& candidate : candidates_) {
        if (candidate.is_entered()) arguments.push_back(candidate.bot.argument);
    }
    return arguments;
}

bool BotList::has_group() const {
    return std::ranges::any_of(candidates_,
                               [](const Candidate& each) { return each.is_entered() && each.bot.is_group; });
}

std::string BotList::problem() const {
    for (const Candidate& candidate : candidates_) {
        if (candidate.ticked && !candidate.is_entered() && !candidate.dismissed)
            return short_name(candidate.bot.name) + " was not entered: " + candidate.problem;
    }
    return "";
}

void BotList::dismiss_problems() {
    for (Candidate& candidate : candidates_)
        candidate.dismissed = candidate.state == Candidate::State::broken;
}

void BotList::frame(Box box, Order order, const Keys& keys) {
    Box choices = box.take_top(28, 6);
    for (const bool all : {true, false}) {
        if (!button(choices.take_left(64, 6), all ? "All" : "None")) continue;
        for (Candidate& candidate : candidates_)
            candidate.ticked = all && candidate.state != Candidate::State::broken;
    }
    std::function<void()> change;
    rows(box, "bots", candidates_.size(), 28, [&](size_t i, Box area) {
        const auto earlier = std::ranges::count_if(std::span(candidates_).first(i), &Candidate::is_entered);
        if (auto asked = row(area, i, order, static_cast<size_t>(earlier) + 1)) change = std::move(asked);
    });
    if (change) change();
    if (dialog_) dialog_frame(keys);
}

std::function<void()> BotList::row(Box box, size_t index, Order order, size_t seed) {
    using State = Candidate::State;
    Candidate& candidate = candidates_[index];
    const auto here = candidates_.begin() + static_cast<std::ptrdiff_t>(index);
    const bool broken = candidate.state == State::broken;
    // Only the rows that come into view are checked, as there may be thousands.
    if (candidate.state == State::unchecked) candidate.state = State::due;
    std::function<void()> change;
    if (icon_button(box.take_right(26, 2).with_height(24), Icon::close, "Remove from the list"))
        change = [this, here] { candidates_.erase(here); };
    if (order == Order::challenger && candidate.is_entered() &&
        button(box.take_right(88, 2).with_height(24), "Challenger",
               seed == 1 ? Emphasis::chosen : Emphasis::quiet)) {
        change = [this, here] { std::rotate(candidates_.begin(), here, here + 1); };
    }
    if (order == Order::seeds && candidate.is_entered()) {
        const Box place = box.take_right(66, 2).with_height(24);
        explain(place, "Click to move it up a place. The first seed meets the last.");
        if (button(place, fmt::format("Seed {}", seed), Emphasis::chosen) && seed > 1) {
            const auto above = std::find_if(std::reverse_iterator(here), candidates_.rend(),
                                            std::mem_fn(&Candidate::is_entered));
            change = [here, above] { std::iter_swap(here, above); };
        }
    }
    const bool has_parameters =
        !std::ranges::all_of(candidate.bot.parameters, [](const auto& list) { return list.empty(); });
    if (has_parameters && button(box.take_right(92, 2).with_height(24), "Parameters")) {
        try {
            dialog_.emplace(candidate.bot);
            dialog_id_ = candidate.id;
        } catch (const InputError&) {
            candidate.state = State::due;
        }
    }
    if (row_button(box, "bot")) {
        // A broken bot may have been mended since.
        if (broken) candidate.state = State::due;
        candidate.ticked = broken || !candidate.ticked;
    }
    const bool checking = candidate.state == State::due && candidate.bot.description.empty();
    check_mark(Box::around(box.take_left(32, 2).centre(), 17, 17), candidate.is_entered() && !checking);
    name_text(box.take_left(156, 8), candidate.bot.name, Face::body,
              broken             ? theme::bad
              : candidate.ticked ? theme::ink
                                 : theme::muted);
    const std::string about = broken     ? shortened(candidate.problem, max_problem_in_hint)
                              : checking ? "checking…"
                                         : candidate.bot.description;
    text(box, about.substr(0, about.find('\n')), Face::small, broken ? theme::bad : theme::faint);
    explain(box, about);
    return change;
}

void BotList::dialog_frame(const Keys& keys) {
    using Outcome = ParametersDialog::Outcome;
    const Outcome outcome = dialog_->frame(keys);
    if (outcome == Outcome::open) return;
    Candidate* candidate = find(dialog_id_);
    if (candidate && outcome != Outcome::cancelled) {
        if (outcome == Outcome::copied)
            candidate = &insert(static_cast<size_t>(candidate - candidates_.data()) + 1, *candidate);
        candidate->bot.argument = dialog_->argument();
        candidate->ticked = true;
        candidate->dismissed = false;
        candidate->state = Candidate::State::due;
    }
    dialog_.reset();
}

}  // namespace tankyard::arena::window

#include "web/battle_viewer.hpp"

#include <algorithm>

#include "core/scene/short_names.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "web/page.hpp"

namespace tankyard::arena {
namespace {

/// With each isolated name in a <bdi>.
Html sentence_html(std::string_view text) {
    Html whole;
    while (true) {
        const size_t start = text.find(isolate_start);
        const size_t end = text.find(isolate_end, start);
        if (end == text.npos) return whole + escaped(text);
        const size_t name = start + isolate_start.size();
        whole += html("{}<bdi>{}</bdi>", text.substr(0, start), text.substr(name, end - name));
        text.remove_prefix(end + isolate_end.size());
    }
}

}  // namespace

Playback BattleViewer::follow(std::shared_ptr<const Recording> recording) {
    Playback playback(std::move(recording));
    on_start(playback.header().setup, playback.header().lineup);
    while (playback.advance(*this)) {
    }
    if (!playback.round_ended()) keep_round(playback.battle(), false);
    if (rounds_.empty()) throw InputError(describe_cut(playback) + ", so it has nothing to show");
    return playback;
}

void BattleViewer::on_start(const BattleSetup& setup, const Lineup& lineup) {
    header_.setup = setup;
    header_.lineup = lineup;
    scene_.emplace(header_);
    rounds_ = {};
}

void BattleViewer::on_round_start(const Battle& battle) {
    scene_->on_round_start(battle);
    frames_ = {};
    frames_.note_turn(battle.round(), *scene_);
}

void BattleViewer::on_output(const Battle& battle, size_t seat, detail::Records records) {
    scene_->on_output(battle, seat, records);
}

void BattleViewer::on_fault(const Battle& battle, size_t seat, const Fault* fault) {
    scene_->on_fault(battle, seat, fault);
}

void BattleViewer::on_step(const Battle& battle) {
    scene_->on_step(battle);
    frames_.note_turn(battle.round(), *scene_);
}

void BattleViewer::on_round_end(const Battle& battle) {
    scene_->on_round_end(battle);
    keep_round(battle, true);
}

void BattleViewer::keep_round(const Battle& battle, bool ended) {
    std::vector<std::string> scores;
    std::vector<std::string> wins;
    for (const SideScore& side : scene_->side_scores()) {
        scores.push_back(fmt::format("{:.2f}", side.score));
        wins.push_back(std::to_string(side.wins));
    }
    Html news;
    for (const NewsItem& item : scene_->news()) {
        if (item.moment.round != battle.round_number()) continue;
        news += html(R"(<p data-turn="{}" style="--key:#{:06x}">{}</p>)", item.moment.turn,
                     code_of(item.colour), sentence_html(item.text));
    }
    if (ended) {
        const Lineup& lineup = header_.lineup;
        news += html("<strong>{}</strong>",
                     sentence_html(battle.is_last_round() ? battle_verdict(scene_->side_scores(), lineup)
                                                          : round_verdict(battle, lineup)));
    }
    rounds_ += html(
        "<div data-turns=\"{}\" data-ended=\"{}\" data-scores=\"{}\" data-wins=\"{}\" "
        "data-frames=\"{}\">{}</div>\n",
        battle.round().turn(), ended, joined(scores, " "), joined(wins, " "), Html{frames_.packed(*scene_)},
        news);
    if (rounds_.text.size() > max_viewer_bytes) {
        throw InputError(fmt::format(
            "its first {} take over {} MiB, which is too much for a page; record fewer rounds",
            counted(static_cast<size_t>(battle.round_number()), "round"), max_viewer_bytes >> 20U));
    }
}

Html BattleViewer::markup() const {
    const BattleSetup& setup = header_.setup;
    const Lineup& lineup = header_.lineup;
    Html lineup_markup;
    for (const std::string& name : lineup.side_names) {
        lineup_markup +=
            html(R"(<b title="{}">{}</b>)", name, sentence_html(short_name(name, lineup.side_names)));
    }
    for (size_t seat = 0; seat < setup.seats.size(); ++seat) {
        lineup_markup += html(R"(<i data-side="{}" data-droid="{}">{}</i>)", setup.seats[seat].side,
                              setup.seats[seat].droid,
                              sentence_html(short_name(lineup.tank_names[seat], lineup.tank_names)));
    }
    return filled("viewer.html", {{"width", html("{}", setup.rules.field.width)},
                                  {"height", html("{}", setup.rules.field.height)},
                                  {"round_count", html("{}", setup.rules.rounds)},
                                  {"lineup", lineup_markup},
                                  {"rounds", rounds_}});
}

std::string BattleViewer::title() const {
    const std::vector<std::string>& names = header_.lineup.side_names;
    return names.size() <= 2 ? joined(names, " v ") : fmt::format("Melee of {}", names.size());
}

Html BattleViewer::heading() const {
    const std::vector<std::string>& names = header_.lineup.side_names;
    if (names.size() != 2) return escaped(title());
    return sentence_html(short_name(names[0], names) + " v " + short_name(names[1], names));
}

std::string BattleViewer::conditions() const {
    const BattleRules& rules = header_.setup.rules;
    return fmt::format("{} · {} × {} · {} rules", counted(static_cast<size_t>(rules.rounds), "round"),
                       rules.field.width, rules.field.height, name_of(rules.rule_set));
}

std::string viewer_page(const BattleViewer& viewer) {
    const Html body = filled("battle.html", {{"title", viewer.heading()},
                                             {"details", escaped(viewer.conditions())},
                                             {"viewer", viewer.markup()}});
    return page_text({.title = viewer.title(), .body = body, .has_viewer = true});
}

}  // namespace tankyard::arena

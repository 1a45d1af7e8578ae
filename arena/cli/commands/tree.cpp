#include <fmt/format.h>

#include <tankyard/bt/xml.hpp>

#include "cli/flags/play_flags.hpp"
#include "cli/flags/rule_flags.hpp"
#include "cli/terminal/json_text.hpp"
#include "cli/terminal/tree_outline.hpp"
#include "runner/admission.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/files.hpp"
#include "system/log.hpp"

namespace tankyard::arena {
namespace {

struct NodeChange {
    int round = 0;
    int turn = 0;
    size_t node = 0;
    std::string_view from;
    std::string_view to;
};

std::string_view node_status_name(char status) {
    constexpr std::string_view names[] = {"idle", "running", "success", "failure", "halted"};
    const auto index = static_cast<unsigned char>(status);
    return index < std::size(names) ? names[index] : "unknown";
}

/// Follows the tree of the first seat.
class TreeFollower final : public BattleObserver {
public:
    std::function<void(const Outline&)> on_tree;
    std::function<void(const OutlineNode&, const NodeChange&)> on_change = [](const auto&, const auto&) {};

    bool has_tree() const { return !outline_.empty(); }

private:
    uint32_t wants() const override { return TANKYARD_WANTS_TREE; }

    void on_round_start(const Battle& /*battle*/) override {
        statuses_.assign(outline_.size(), TANKYARD_NODE_IDLE);
    }

    void on_output(const Battle& battle, size_t seat, detail::Records records) override {
        if (seat != 0) return;
        for (const TankyardRecord& record : records) {
            if (record.kind == TANKYARD_OUTPUT_TREE_NODE)
                add_node(detail::record_as<TankyardTreeNode>(record));
            if (record.kind != TANKYARD_OUTPUT_TREE_STATUS) continue;
            announce_tree();
            compare(battle, detail::text_of(record, detail::record_as<TankyardText>(record).text));
        }
        announce_tree();
    }

    void on_fault(const Battle& /*battle*/, size_t /*seat*/, const Fault* fault) override {
        if (fault)
            log_warning(fmt::format("{} faulted in round {}: {}", fault->bot, fault->round, fault->detail));
    }

    void add_node(const TankyardTreeNode& node) {
        if (node.depth == 0) outline_.clear();
        const size_t deepest = outline_.empty() ? 0 : std::min(outline_.back().depth + 1, bt::max_depth);
        outline_.push_back({printable(detail::text_of(node.record, node.type)),
                            printable(detail::text_of(node.record, node.label)),
                            std::min<size_t>(node.depth, deepest)});
        is_new_ = true;
    }

    void announce_tree() {
        if (!std::exchange(is_new_, false)) return;
        statuses_.assign(outline_.size(), TANKYARD_NODE_IDLE);
        on_tree(outline_);
    }

    void compare(const Battle& battle, std::string_view statuses) {
        for (size_t i = 0; i < std::min(statuses.size(), statuses_.size()); ++i) {
            const char before = std::exchange(statuses_[i], statuses[i]);
            if (before == statuses[i]) continue;
            on_change(outline_[i], {battle.round_number(), battle.round().turn(), i, node_status_name(before),
                                    node_status_name(statuses[i])});
        }
    }

    Outline outline_;
    std::string statuses_;
    bool is_new_ = false;
};

Json outline_json(const Outline& outline) {
    auto nodes = Json::array();
    for (const OutlineNode& node : outline) {
        nodes.push_back({{"type", node.type}, {"label", node.label}, {"depth", node.depth}});
    }
    return nodes;
}

class TreeCommand final : public Command {
public:
    Help help() const override {
        return {
            "tree",
            "Print a bot's behaviour tree, or log what it decides in a battle",
            {"tankyard tree boss", "tankyard tree my_tree.xml --dot | dot -Tsvg > tree.svg",
             "tankyard tree boss walls --log --seed 1", "tankyard tree --node-model > tankyard_nodes.xml"}};
    }

    void declare(Arguments& arguments) override {
        arguments.positionals("BOT", "The bot with the tree, then its opponents (default spin_bot)", bots_);
        arguments.flag("--dot", "Print the tree for Graphviz", dot_);
        arguments.flag("--json", "Print JSON", json_);
        arguments.flag("--log", "Play a battle, and list each change of a node's status", log_);
        arguments.flag("--node-model", "Print the ready-made nodes for a visual editor to import",
                       node_model_);
        rule_flags_.declare(arguments, "1");
        declare_play_flags(arguments, options_);
    }

    int run() override {
        if (node_model_) {
            if (!bots_.empty() || dot_ || json_ || log_)
                throw InputError("--node-model takes no bot and no other flag");
            print(bt::node_model(bt::tank_nodes()));
            return 0;
        }
        if (bots_.empty()) throw InputError("name a bot, as in `tankyard tree boss`");
        if (dot_ && (json_ || log_)) throw InputError("--dot cannot go with --json or --log");
        if (bots_.size() == 1) bots_.emplace_back("spin_bot");

        BattleRules one_round;
        one_round.rounds = 1;
        const auto [rules, bots] = rule_flags_.resolve(one_round, bots_);
        job_.rules = rules;
        job_.entrants = admit_bots(bots, options_);
        if (log_) job_.seed = rule_flags_.seed();
        if (!log_) {
            print_tree();
        } else if (json_) {
            log_as_json();
        } else {
            log_as_text();
        }
        return 0;
    }

private:
    void print_tree() {
        std::stop_source enough;
        std::optional<Outline> first;
        follower_.on_tree = [&](const Outline& outline) {
            if (!first) first = outline;
            enough.request_stop();
        };
        try {
            play(enough.get_token());
        } catch (const Stopped&) {
            if (!first) throw;
        }
        if (json_) {
            print_json({{"bot", name()}, {"nodes", outline_json(*first)}});
        } else {
            print(dot_ ? graphviz(*first) : indented(*first, false));
        }
    }

    void log_as_text() {
        follower_.on_tree = [](const Outline& outline) {
            print(indented(outline, true) + "\nround   turn  node  change\n");
        };
        follower_.on_change = [](const OutlineNode& node, const NodeChange& change) {
            print(fmt::format("{:>5}  {:>5}  {:>4}  {:<7} -> {:<7}  {}\n", change.round, change.turn,
                              change.node, change.from, change.to, caption(node)));
        };
        play();
    }

    /// Written as the battle goes, since a long one has millions of transitions.
    void log_as_json() {
        const char* separator = "";
        follower_.on_tree = [&, first = true](const Outline& outline) mutable {
            if (!std::exchange(first, false)) return;
            print(fmt::format(R"({{"bot":{},"seed":{},"nodes":{},"transitions":[)", Json(name()).dump(),
                              job_.seed, outline_json(outline).dump()));
        };
        follower_.on_change = [&](const OutlineNode& node, const NodeChange& change) {
            const Json entry{{"round", change.round}, {"turn", change.turn}, {"node", change.node},
                             {"type", node.type},     {"label", node.label}, {"from", change.from},
                             {"to", change.to}};
            print(std::exchange(separator, ",\n") + entry.dump());
        };
        play();
        print("]}\n");
    }

    void play(const std::stop_token& stop = {}) {
        play_battle(job_, options_, &follower_, stop);
        if (follower_.has_tree()) return;
        throw InputError(in_quotes(name()) +
                         " has no behaviour tree; name an .xml file, or a bot that derives from "
                         "bt::TreeBot and calls set_tree()");
    }

    const std::string& name() const { return job_.entrants.front()->members.front().name; }

    std::vector<std::string> bots_;
    bool dot_ = false;
    bool json_ = false;
    bool log_ = false;
    bool node_model_ = false;
    RuleFlags rule_flags_;
    PlayOptions options_;
    BattleJob job_;
    TreeFollower follower_;
};

const Registered<TreeCommand> tree_command;

}  // namespace
}  // namespace tankyard::arena

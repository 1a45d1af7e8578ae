// Leaves that talk to teammates, and to the log. A message is the text "TOPIC VALUE", or with no topic just
// the value, so a C++ teammate can use tell_team() and on_message() with it.
#pragma once

#include <tankyard/bt/detail/shared_part.hpp>
#include <tankyard/bt/variable.hpp>

namespace tankyard::bt {
namespace detail {

/// Keeps the newest message on its topic until it is ticked, so a branch that was busy misses nothing.
class TeamMessage final : public Node {
public:
    [[gnu::cold]] TeamMessage(const Input<std::string>& topic, const Variable& value, const Variable& sender)
        : Node("TeamMessage"),
          topic_(topic),
          value_(declare_output(value, any_kind)),
          sender_(declare_output(sender, number_kind)) {
        newest_.text.reserve(reserved_text_bytes);
    }

private:
    struct Ear final : SharedPart {
        Ear(TreeBot& bot, TeamMessage& leaf) : SharedPart(bot), owner(leaf) {}
        void listen(const tankyard::detail::Link& link) override {
            for (const TankyardRecord& record : link.events) {
                if (record.kind != TANKYARD_EVENT_MESSAGE) continue;
                owner.hear(tankyard::detail::decode(tankyard::detail::record_as<TankyardMessage>(record)));
            }
        }
        TeamMessage& owner;
    };

    void on_tree_built(Context& context) override {
        if (context.bot) ear_.emplace(*context.bot, *this);
    }
    void on_reset() override { from_ = no_tank; }

    void hear(const Message& message) {
        std::string_view text = message.bytes;
        if (message.tag != 0 || !text.starts_with(*topic_)) return;
        text.remove_prefix(topic_->size());
        if (!topic_->empty() && !text.empty()) {
            if (text.front() != ' ') return;
            text.remove_prefix(1);
        }
        set_from_literal(newest_, text);
        from_ = message.sender;
    }

    Status on_tick(Context& /*context*/) override {
        if (from_ == no_tank) return Status::failure;
        write(value_, newest_);
        write(sender_, {static_cast<double>(std::exchange(from_, no_tank))});
        return Status::success;
    }

    Input<std::string> topic_;
    Variable value_;
    Variable sender_;
    std::optional<Ear> ear_;
    Value newest_;
    /// no_tank once `newest_` has been handed on.
    TankId from_ = no_tank;
};

}  // namespace detail

/// Tells every teammate, who hears it on the next turn. Fails if the message is past the limits.
inline NodePtr tell_team(const Input<std::string>& topic, const Variable& value = {}) {
    auto send = [topic, value, message = std::string(TANKYARD_MAX_MESSAGE_BYTES, ' ')](TreeBot& bot) mutable {
        message = *topic;
        if (!message.empty() && value.slot()) message += ' ';
        detail::append_text(message, detail::read(value));
        return bot.tell(no_tank, message);
    };
    return detail::leaf("TellTeam", {{"topic", topic}, {"value", value.slot()}}, std::move(send));
}

/// Succeeds once for the newest message on `topic` that has come in this round since it last looked. An empty
/// topic takes every text message, whole.
inline NodePtr team_message(const Input<std::string>& topic, const Variable& value = {},
                            const Variable& sender = {}) {
    return detail::showing({{"topic", topic}, {"value", value.slot()}, {"sender", sender.slot()}},
                           new detail::TeamMessage(topic, value, sender));
}

/// Writes a line of the bot's log. Always succeeds.
inline NodePtr log_line(const Variable& message) {
    return detail::leaf("Log", {{"message", message.slot()}}, [message](TreeBot& bot) {
        const detail::Value& value = detail::read(message);
        bot.log(detail::is_spelt(value) ? std::string_view(value.text)
                                        : detail::NumberText(value.number).view());
    });
}

}  // namespace tankyard::bt

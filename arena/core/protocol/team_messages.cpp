#include "core/protocol/team_messages.hpp"

namespace tankyard::arena {
namespace {

void add_message_event(RecordBuffer& inbox, const TankyardMessage& sent, size_t sender) {
    TankyardOutbox room = inbox.room(sizeof sent + tankyard_span_room(sent.bytes.length));
    auto* event = detail::add_record<TankyardMessage>(
        room, TANKYARD_EVENT_MESSAGE, {{&TankyardMessage::bytes, detail::text_of(sent.record, sent.bytes)}});
    event->tank = static_cast<int32_t>(sender);
    event->tag = sent.tag;
    inbox.keep(room);
}

}  // namespace

bool TeamMessages::post(size_t sender, detail::Records output, bool is_robot) {
    const size_t max_count = is_robot ? max_robot_messages_per_turn : size_t{TANKYARD_MAX_MESSAGES_PER_TURN};
    const size_t max_bytes = is_robot ? max_robot_message_bytes : size_t{TANKYARD_MAX_MESSAGE_BYTES};
    size_t count = 0;
    bool all_kept = true;
    for (const TankyardRecord& record : output) {
        if (record.kind != TANKYARD_OUTPUT_MESSAGE) continue;
        const auto& message = detail::record_as<TankyardMessage>(record);
        if (++count > max_count || message.bytes.length > max_bytes) {
            all_kept = false;
            continue;
        }
        sent_[sender].append({&record, record.size});
        any_posted_ = true;
    }
    return all_kept;
}

void TeamMessages::deliver(std::span<const SeatSetup> seats) {
    if (!any_posted_) return;
    for (RecordBuffer& inbox : received_) inbox.clear();
    for (size_t sender = 0; sender < seats.size(); ++sender) {
        for (const TankyardRecord& record : sent_[sender].records()) {
            const auto& message = detail::record_as<TankyardMessage>(record);
            for (size_t seat = 0; seat < seats.size(); ++seat) {
                const bool addressed = message.tank == -1 || message.tank == static_cast<int32_t>(seat);
                // The ABI promises a plugin no longer message.
                const bool fits = seats[seat].kind != TankKind::classic ||
                                  message.bytes.length <= TANKYARD_MAX_MESSAGE_BYTES;
                if (addressed && fits && seat != sender && seats[seat].side == seats[sender].side)
                    add_message_event(received_[seat], message, sender);
            }
        }
        sent_[sender].clear();
    }
}

void TeamMessages::clear() {
    for (RecordBuffer& buffer : sent_) buffer.clear();
    for (RecordBuffer& buffer : received_) buffer.clear();
    any_posted_ = false;
}

}  // namespace tankyard::arena

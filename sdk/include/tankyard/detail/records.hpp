// Typed access to the records of abi.h, for the SDK and the arena alike.
#pragma once

#include <tankyard/abi.h>

#include <initializer_list>
#include <string_view>

namespace tankyard::detail {

/// `record` as the struct that its kind names.
template <class Struct>
const Struct& record_as(const TankyardRecord& record) {
    return reinterpret_cast<const Struct&>(record);
}

/// Switch on this with no `default`, and the compiler finds the switch when an event is added.
inline TankyardEventKind event_kind(const TankyardRecord& event) {
    return static_cast<TankyardEventKind>(event.kind);
}

inline std::string_view text_of(const TankyardRecord& record, TankyardSpan span) {
    return {tankyard_text(&record, span), span.length};
}

template <class Struct>
struct SpanText {
    TankyardSpan Struct::* field;
    std::string_view text;
};

/// Appends a record with its spans filled in. Null if it does not fit.
template <class Struct>
Struct* add_record(TankyardOutbox& outbox, uint32_t kind,
                   std::initializer_list<SpanText<Struct>> spans = {}) {
    size_t room = 0;
    for (const auto& span : spans) room += tankyard_span_room(span.text.size());
    size_t offset = sizeof(Struct);
    auto* record = static_cast<Struct*>(tankyard_add(&outbox, kind, offset, room));
    if (!record) return nullptr;
    for (const auto& span : spans) {
        record->*span.field = tankyard_put(record, &offset, span.text.data(), span.text.size());
    }
    return record;
}

/// A range over well-formed records that lie end to end.
class Records {
public:
    struct Iterator {
        const unsigned char* at;
        const TankyardRecord& operator*() const { return *reinterpret_cast<const TankyardRecord*>(at); }
        Iterator& operator++() {
            at += (**this).size;
            return *this;
        }
        bool operator==(const Iterator&) const = default;
    };

    Records() = default;
    Records(const void* bytes, size_t size) : bytes_(static_cast<const unsigned char*>(bytes)), size_(size) {}
    explicit Records(const TankyardPacket& packet)
        : Records(reinterpret_cast<const unsigned char*>(&packet) + packet.size, packet.records_size) {}

    Iterator begin() const { return {bytes_}; }
    Iterator end() const { return {bytes_ + size_}; }
    const unsigned char* bytes() const { return bytes_; }
    size_t byte_count() const { return size_; }
    bool empty() const { return size_ == 0; }

private:
    const unsigned char* bytes_ = nullptr;
    size_t size_ = 0;
};

}  // namespace tankyard::detail

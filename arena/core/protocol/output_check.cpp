#include "core/protocol/output_check.hpp"

namespace tankyard::arena {
namespace {

template <class Struct, class... Spans>
bool holds(const TankyardRecord& record, Spans... spans) {
    if (record.size < sizeof(Struct)) return false;
    [[maybe_unused]] const auto inside = [&](TankyardSpan span) {
        return uint64_t{span.offset} + span.length < record.size;
    };
    return (inside(detail::record_as<Struct>(record).*spans) && ...);
}

bool fits_its_kind(const TankyardRecord& record) {
    using Parameter = TankyardParameter;
    switch (record.kind) {
        case output_abi_version:
        case TANKYARD_OUTPUT_ERROR:
        case TANKYARD_OUTPUT_SAVE:
        case TANKYARD_OUTPUT_LOG:
        case TANKYARD_OUTPUT_TREE_STATUS: return holds<TankyardText>(record, &TankyardText::text);
        case TANKYARD_OUTPUT_PARAMETER:
            return holds<Parameter>(record, &Parameter::name, &Parameter::default_value, &Parameter::allowed);
        case TANKYARD_OUTPUT_COLOURS: return holds<TankyardColours>(record);
        case TANKYARD_OUTPUT_MESSAGE: return holds<TankyardMessage>(record, &TankyardMessage::bytes);
        case TANKYARD_OUTPUT_VALUE:
            return holds<TankyardNamedText>(record, &TankyardNamedText::name, &TankyardNamedText::text);
        case TANKYARD_OUTPUT_DRAWING: return holds<TankyardDrawing>(record, &TankyardDrawing::text);
        case TANKYARD_OUTPUT_TREE_NODE:
            return holds<TankyardTreeNode>(record, &TankyardTreeNode::type, &TankyardTreeNode::label);
        case TANKYARD_OUTPUT_TREE_REASON: return holds<TankyardTreeReason>(record, &TankyardTreeReason::text);
        case TANKYARD_OUTPUT_LOST_ORDERS: return holds<TankyardLostOrders>(record);
        default: return true;
    }
}

}  // namespace

bool is_well_formed_output(detail::Records output, size_t max_bytes) {
    size_t left = output.byte_count();
    if (left % 8 != 0 || left > max_bytes) return false;
    for (const TankyardRecord& record : output) {
        if (record.size < sizeof record || record.size % 8 != 0 || record.size > left ||
            !fits_its_kind(record))
            return false;
        left -= record.size;
    }
    return true;
}

}  // namespace tankyard::arena

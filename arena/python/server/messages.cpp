#include "python/server/messages.hpp"

#include <mutex>
#include <nlohmann/json.hpp>

#include "support/errors.hpp"
#include "system/files.hpp"

namespace tankyard::arena::python {
namespace {

void send(Header& header, const nlohmann::json& message) {
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    print(message.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace) + '\n');
    header.has_messages = true;
}

}  // namespace

void send_fault(Header& header, size_t battle, const Fault& fault) {
    send(header, {{"battle", battle},
                  {"bot", fault.bot},
                  {"round", fault.round},
                  {"turn", fault.turn},
                  {"cause", name_of(fault.cause)},
                  {"detail", fault.detail}});
}

void send_error(Header& header, const std::exception& error) {
    send(header, {{"error", error.what()}, {"is_input", dynamic_cast<const InputError*>(&error) != nullptr}});
}

}  // namespace tankyard::arena::python

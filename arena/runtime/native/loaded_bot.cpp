#include "runtime/native/loaded_bot.hpp"

#include <cxxabi.h>
#include <dlfcn.h>

#include <boost/dll/shared_library.hpp>

#include "core/referee/output_check.hpp"

namespace tankyard::arena {
namespace {

void add_text(TankyardOutbox& outbox, uint32_t kind, std::string_view text) {
    tankyard_add_text(&outbox, kind, text.data(), std::min<size_t>(text.size(), 4096));
}

std::string demangled(const char* name) {
    const std::unique_ptr<char, decltype([](char* text) { std::free(text); })> plain(
        abi::__cxa_demangle(name, nullptr, nullptr, nullptr));
    return plain ? plain.get() : name;
}

/// The loader's reason, without the name of the private copy, which would mean nothing to the author.
std::string loader_message(std::string message, const std::string& copy) {
    constexpr std::string_view opening = "dlerror: ";
    constexpr std::string_view undefined = "undefined symbol: ";
    if (const size_t at = message.find(opening); at != message.npos) {
        message = message.substr(at + opening.size(), message.rfind(')') - at - opening.size());
    }
    if (message.starts_with(copy + ": ")) message.erase(0, copy.size() + 2);
    if (!message.starts_with(undefined)) return message + "; a bot may use the system's libraries only";
    return demangled(&message[undefined.size()]) + " is not defined; build it with all its source files";
}

}  // namespace

void report_exception(TankyardOutbox& outbox) {
    const std::string type = demangled(abi::__cxa_current_exception_type()->name());
    try {
        throw;
    } catch (const std::bad_alloc&) {
        tankyard_add(&outbox, TANKYARD_OUTPUT_NO_MEMORY, sizeof(TankyardRecord), 0);
    } catch (const std::exception& error) {
        add_text(outbox, TANKYARD_OUTPUT_ERROR, type + ": " + error.what());
    } catch (...) {
        add_text(outbox, TANKYARD_OUTPUT_ERROR, "an exception of type " + type);
    }
}

template <class Call>
void LoadedBot::enter(TankyardOutbox& outbox, Call call) {
    libc_.log = wants_log_ ? &outbox : nullptr;
    const LibcScope scope(libc_);
    try {
        call();
    } catch (...) {
        report_exception(outbox);
    }
}

LoadedBot::LoadedBot(std::string copy, const TankyardSetup& setup, TankyardOutbox& outbox)
    : copy_(std::move(copy)), wants_log_((setup.wants & TANKYARD_WANTS_LOG) != 0) {
    enter(outbox, [&] { load(setup, outbox); });
}

LoadedBot::~LoadedBot() {
    if (library_) unload();
}

void LoadedBot::load(const TankyardSetup& setup, TankyardOutbox& outbox) {
    namespace mode = boost::dll::load_mode;
    try {
        library_ = std::make_unique<boost::dll::shared_library>(copy_, mode::rtld_now | mode::rtld_local);
    } catch (const boost::dll::fs::system_error& error) {
        add_text(outbox, TANKYARD_OUTPUT_ERROR, loader_message(error.what(), copy_));
        return;
    }
    const TankyardPlugin* plugin = library_->get<const TankyardPlugin*()>("tankyard_plugin")();
    if (plugin && (plugin->abi_version == 0 || plugin->abi_version > TANKYARD_ABI_VERSION)) {
        add_text(outbox, TANKYARD_OUTPUT_ERROR,
                 "it was built for ABI version " + std::to_string(plugin->abi_version) +
                     ", and this arena has version " + std::to_string(TANKYARD_ABI_VERSION) +
                     "; build it with this arena's SDK, or upgrade the arena");
        return;
    }
    if (!plugin || plugin->size < sizeof plugin_ || !plugin->create || !plugin->turn) {
        add_text(outbox, TANKYARD_OUTPUT_ERROR,
                 "tankyard_plugin() must give a TankyardPlugin with its size, create and turn set");
        return;
    }
    plugin_ = *plugin;
    add_text(outbox, output_abi_version, std::to_string(plugin_.abi_version));
    bot_ = plugin_.create(&setup, &outbox);
    created_ = true;
}

void LoadedBot::turn(const TankyardObservation& seen, TankyardOrders& orders, TankyardOutbox& outbox) {
    orders = {};
    orders.size = sizeof orders;
    enter(outbox, [&] { plugin_.turn(bot_, &seen, &orders, &outbox); });
}

bool LoadedBot::unload() {
    TankyardOutbox nowhere{};
    enter(nowhere, [&] {
        if (std::exchange(created_, false) && plugin_.destroy) plugin_.destroy(bot_);
        library_.reset();
    });
    return dlopen(copy_.c_str(), RTLD_LAZY | RTLD_NOLOAD) == nullptr;
}

}  // namespace tankyard::arena

#include "runtime/java/robot_code.hpp"

#include <array>

#include "core/referee/sha256.hpp"
#include "runtime/java/jvm_host.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace tankyard::arena {
namespace {

/// The stored form is this line, a line for each part of the identity, and the jar.
constexpr std::string_view stored_robot_heading = "tankyard robot 1";
constexpr size_t max_identity_bytes = 200;

}  // namespace

RobotCode::RobotCode(Identity identity, std::shared_ptr<const std::string> jar)
    : identity_(std::move(identity)), jar_(std::move(jar)) {
    for (const std::string& part : {identity_.class_name, identity_.version, identity_.robocode_version}) {
        if (part.size() > max_identity_bytes || printable(part) != part)
            throw InputError(in_quotes(part) +
                             " cannot be a robot's name or version; use up to 200 plain bytes");
    }
    name_ = identity_.class_name + (identity_.version.empty() ? "" : ' ' + identity_.version);
    hash_ = sha256_hex(RobotCode::stored_bytes());
}

RobotCode RobotCode::from_stored(std::string_view bytes) {
    std::array<std::string, 4> lines;
    for (std::string& line : lines) {
        const size_t end = bytes.find('\n');
        if (end == bytes.npos) throw InputError("a stored robot is damaged");
        line = bytes.substr(0, end);
        bytes.remove_prefix(end + 1);
    }
    if (lines[0] != stored_robot_heading)
        throw InputError("a stored robot is damaged, or was stored by a later version of Tankyard");
    return {{lines[1], lines[2], lines[3]}, std::make_shared<std::string>(bytes)};
}

std::string RobotCode::stored_bytes() const {
    return joined({std::string(stored_robot_heading), identity_.class_name, identity_.version,
                   identity_.robocode_version, *jar_},
                  "\n");
}

std::unique_ptr<BotHost> RobotCode::start(const BotProgram&, const HostOptions& options) const {
    return std::make_unique<JvmHost>(*this, options);
}

}  // namespace tankyard::arena

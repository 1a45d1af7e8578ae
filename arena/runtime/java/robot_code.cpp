#include "runtime/java/robot_code.hpp"

#include <array>

#include "runtime/java/jvm_host.hpp"
#include "support/errors.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t max_identity_bytes = 200;

/// The stored form is this line, a line for each part of the identity, and the jar.
std::string stored_robot_heading(int revision) {
    return "tankyard robot " + std::to_string(revision);
}

}  // namespace

RobotCode::RobotCode(Identity identity, std::shared_ptr<const std::string> jar, int revision)
    : identity_(std::move(identity)), jar_(std::move(jar)), revision_(revision) {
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
    for (int revision = 1; revision <= latest_revision; ++revision) {
        if (lines[0] == stored_robot_heading(revision))
            return {{lines[1], lines[2], lines[3]}, std::make_shared<std::string>(bytes), revision};
    }
    throw InputError("a stored robot is damaged, or was stored by a later version of Tankyard");
}

std::string RobotCode::stored_bytes() const {
    return joined({stored_robot_heading(revision_), identity_.class_name, identity_.version,
                   identity_.robocode_version, *jar_},
                  "\n");
}

std::unique_ptr<BotHost> RobotCode::start(const BotProgram&, const HostOptions& options) const {
    return std::make_unique<JvmHost>(*this, options);
}

}  // namespace tankyard::arena

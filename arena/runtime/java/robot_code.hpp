#pragma once

#include "runtime/bot_program.hpp"

namespace tankyard::arena {

/// One of Robocode's robots: a class in a jar. Nothing here reads the jar; only the robot's own JVM does.
class RobotCode : public BotCode {
public:
    static constexpr std::string_view kind_name = "robocode";
    static constexpr size_t max_jar_bytes = size_t{64} << 20U;
    /// Raised by each change that could make a robot play differently. A stored robot keeps its revision and
    /// plays as it did, and the revision is part of the hash, so the results of two are never mixed.
    /// docs/robots.md lists them.
    static constexpr int latest_revision = 2;

    struct Identity {
        /// With its package.
        std::string class_name;
        /// The robot's, and that of the Robocode that packaged it. Either may be empty.
        std::string version;
        std::string robocode_version;
    };

    /// InputError if a part of `identity` is over 200 bytes, or not printable.
    RobotCode(Identity identity, std::shared_ptr<const std::string> jar, int revision = latest_revision);

    /// From stored_bytes(), which may be anything. InputError if they are damaged.
    static RobotCode from_stored(std::string_view bytes);

    const Identity& identity() const { return identity_; }
    const std::string& jar() const { return *jar_; }
    int revision() const { return revision_; }

    std::string_view kind() const override { return kind_name; }
    std::string stored_bytes() const override;
    const std::string& hash() const override { return hash_; }
    std::string_view robot_name() const override { return name_; }
    bool needs_robot_names() const override { return revision_ >= 2; }

    /// A JVM takes battles one after another instead: see JvmHost.
    size_t max_slots() const override { return 1; }
    std::unique_ptr<BotHost> start(const BotProgram& program, const HostOptions& options) const override;

private:
    Identity identity_;
    std::shared_ptr<const std::string> jar_;
    int revision_;
    std::string name_;
    std::string hash_;
};

}  // namespace tankyard::arena

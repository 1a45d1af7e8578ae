#pragma once

#include <poll.h>

#include <array>
#include <span>

#include "runtime/bot_host.hpp"
#include "runtime/java/jvm_threads.hpp"
#include "runtime/java/robot_code.hpp"
#include "system/temporary_folder.hpp"

namespace tankyard::arena {

/// A Java process that runs the layer for one robot, with a pipe each way and a folder of its own.
///
/// A request is a RequestHeader and a packet; a reply is a ReplyHeader and output records. The JVM sends one
/// reply when it is ready, and then one for each request.
class Jvm {
public:
    struct RequestHeader {
        /// 0 for a set-up, which ends any earlier battle; 1 for an observation.
        uint32_t is_turn;
        /// 1 if it should yield the core before it waits for the next.
        uint32_t yields;
    };

    /// A JVM is `reusable` between rounds if the robot has left nothing that another battle could find.
    enum class Stage : uint32_t { in_round, between_rounds, reusable };

    struct ReplyHeader {
        uint32_t output_bytes;
        Stage stage;
        TankyardOrders orders;
    };

    /// Returns once it is ready. None of the robot's code has run by then. MachineError if it does not start.
    Jvm(const RobotCode& code, const HostOptions& options);

    bool runs(const RobotCode& code, const HostOptions& options) const;

    /// `request` must stay valid until the reply has come.
    void send(std::span<const std::byte> request);
    /// `ended` also for a reply that is out of bounds.
    RemoteHost::State wait(double seconds, bool yields = false);
    /// Whether wait() has something to read or write.
    bool has_news() const;

    /// Valid from `replied` until the next send().
    const ReplyHeader& reply() const { return *reinterpret_cast<const ReplyHeader*>(reply_.data()); }
    bool has_replied() const;

    std::string take_raw_output();

    /// The robot's data files go in here.
    std::filesystem::path data_folder() const { return folder_.path() / "data"; }
    /// MachineError if that folder's disk is full: the robot would get errors that are not its fault.
    void require_free_space() const;
    Child& child() { return *child_; }
    JvmThreads& threads() { return *threads_; }

private:
    std::array<pollfd, 2> watched_pipes() const;
    void write_some();
    ssize_t read_some();
    void await_ready();

    std::string code_hash_;
    HostOptions options_;
    TemporaryFolder folder_;
    /// Both ends stay open here, so that writing to a dead JVM raises no SIGPIPE.
    Pipe requests_ = make_pipe();
    Descriptor replies_;
    Descriptor raw_output_;
    std::optional<Child> child_;
    std::optional<JvmThreads> threads_;
    std::span<const std::byte> unsent_;
    std::vector<uint64_t> reply_;
    size_t reply_bytes_ = 0;
};

}  // namespace tankyard::arena

#include "runtime/java/jvm.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "core/protocol/output_check.hpp"
#include "runtime/java/installation.hpp"
#include "runtime/java/layer.hpp"
#include "support/text.hpp"
#include "system/files.hpp"
#include "system/free_space.hpp"
#include "system/lasting_thread.hpp"
#include "system/machine.hpp"

namespace tankyard::arena {
namespace {

/// For the layer, beside the robot's share of the heap.
constexpr uint64_t layer_heap_bytes = uint64_t{8} << 20U;
/// More than Robocode lets a robot write, so a write that failed shows even if its file was then deleted.
constexpr uint64_t least_free_bytes = uint64_t{256} << 10U;

}  // namespace

Jvm::Jvm(const RobotCode& code, const HostOptions& options)
    : code_hash_(code.hash()), options_(options), reply_((sizeof(ReplyHeader) + outbox_bytes) / 8) {
    const JavaInstallation& java = java_installation();
    const std::filesystem::path layer = compiled_layer();
    const std::filesystem::path jar = folder_.path() / "robot.jar";
    const uint64_t heap_bytes = options.limits.memory_bytes + layer_heap_bytes;
    // The collector's tables grow with the heap.
    const uint64_t all_bytes = heap_bytes + heap_bytes / 128 + jvm_overhead_bytes;
    require_child_memory(all_bytes, 0, "a Java robot", "lower --memory");
    require_free_space();
    write_file(jar, code.jar());
    std::filesystem::create_directory(data_folder());

    std::vector<std::string> arguments{"jvm", std::to_string(options.is_sandboxed() ? all_bytes : 0),
                                       data_folder(), jar, layer};
    arguments.insert(arguments.end(), java.readable.begin(), java.readable.end());
    arguments.insert(arguments.end(), {"--", java.jdk / "bin/java"});
    for (std::string& argument : layer_arguments(layer, heap_bytes)) arguments.push_back(std::move(argument));
    arguments.insert(arguments.end(), {jar, code.identity().class_name, data_folder(),
                                       code.identity().robocode_version, std::to_string(code.revision())});
    arguments.insert(arguments.end(), java.libraries.begin(), java.libraries.end());

    Pipe replies = make_pipe();
    // A flood of output is dropped; it neither blocks the robot nor costs the arena.
    Pipe raw = make_pipe(O_NONBLOCK);
    fcntl(requests_.writer.get(), F_SETFL, O_NONBLOCK);
    fcntl(replies.reader.get(), F_SETFL, O_NONBLOCK);
    const Child::Launch launch{
        .program = "tankyard-sandbox",
        .arguments = arguments,
        .environment = {"MALLOC_ARENA_MAX=1", std::string("LC_ALL=") + java_locale},
        .descriptors = {-1, raw.writer.get(), raw.writer.get(), requests_.reader.get(), replies.writer.get()},
        .end_signal = SIGKILL};
    run_on_lasting_thread([&] { child_.emplace(launch); });
    replies_ = std::move(replies.reader);
    raw_output_ = std::move(raw.reader);
    replies.writer = Descriptor();
    await_ready();
}

void Jvm::await_ready() {
    RemoteHost::State state = RemoteHost::State::working;
    while (state == RemoteHost::State::working) state = wait(0.1);
    if (state != RemoteHost::State::replied) {
        const std::optional<int> status = child_->status();
        if (status && WIFSIGNALED(*status) && WTERMSIG(*status) == SIGKILL)
            throw MachineError("a robot's JVM " + describe_outside_signal(SIGKILL));
        throw MachineError("a robot's JVM did not start:\n" +
                           printable_lines(shortened(take_raw_output(), 2000)));
    }
    threads_.emplace(*child_);
}

bool Jvm::runs(const RobotCode& code, const HostOptions& options) const {
    return code.hash() == code_hash_ && options.is_sandboxed() == options_.is_sandboxed() &&
           options.limits.memory_bytes == options_.limits.memory_bytes;
}

void Jvm::send(std::span<const std::byte> request) {
    reply_bytes_ = 0;
    unsent_ = request;
    write_some();
}

void Jvm::write_some() {
    const ssize_t count = write(requests_.writer.get(), unsent_.data(), unsent_.size());
    if (count > 0) unsent_ = unsent_.subspan(static_cast<size_t>(count));
}

bool Jvm::has_replied() const {
    return reply_bytes_ >= sizeof(ReplyHeader) && reply_bytes_ == sizeof(ReplyHeader) + reply().output_bytes;
}

std::array<pollfd, 2> Jvm::watched_pipes() const {
    return {{{replies_.get(), POLLIN, 0}, {unsent_.empty() ? -1 : requests_.writer.get(), POLLOUT, 0}}};
}

bool Jvm::has_news() const {
    if (has_replied()) return true;
    std::array<pollfd, 2> pipes = watched_pipes();
    poll(pipes.data(), pipes.size(), 0);
    // A pipe that the robot has closed is no news, or it could sleep for ever.
    return ((pipes[0].revents | pipes[1].revents) & (POLLIN | POLLOUT)) != 0;
}

ssize_t Jvm::read_some() {
    const std::span room = std::as_writable_bytes(std::span(reply_)).subspan(reply_bytes_);
    const ssize_t count = read(replies_.get(), room.data(), room.size());
    if (count > 0) reply_bytes_ += static_cast<size_t>(count);
    return count;
}

RemoteHost::State Jvm::wait(double seconds, bool yields) {
    using enum RemoteHost::State;
    if (has_replied()) return replied;
    ssize_t count = yields ? read_some() : -1;
    if (yields && count < 0) {
        sched_yield();
        count = read_some();
    }
    std::array<pollfd, 2> pipes = watched_pipes();
    const timespec timeout{0, static_cast<long>(seconds * 1e9)};
    if (count < 0 && ppoll(pipes.data(), pipes.size(), &timeout, nullptr) > 0) {
        if (!unsent_.empty()) write_some();
        count = read_some();
    }
    if (has_replied()) return unsent_.empty() ? replied : ended;
    if (reply_bytes_ >= sizeof(ReplyHeader) &&
        (reply().output_bytes > outbox_bytes || reply_bytes_ > sizeof(ReplyHeader) + reply().output_bytes)) {
        return ended;
    }
    // The pipe closes a moment before the process has a status, and a robot could close it and go on.
    if (count == 0) nanosleep(&timeout, nullptr);
    child_->resume();
    return child_->status() ? ended : working;
}

void Jvm::require_free_space() const {
    const int error = error_of_filling(folder_.path(), least_free_bytes);
    if (!is_machine_error(error)) return;
    throw MachineError("the disk has no room for a Java robot's data files in " +
                       in_quotes(folder_.path().parent_path().parent_path().string()) + ": " +
                       std::strerror(error) + ". Make room there, or set TMPDIR to another folder");
}

std::string Jvm::take_raw_output() {
    return read_available(raw_output_);
}

}  // namespace tankyard::arena

#include "runtime/sandbox_program/frames.hpp"

#include <execinfo.h>

#include <array>

namespace tankyard::arena {
namespace {

// A signal handler can reach only globals.
channel::Control* frames_control = nullptr;
std::string watched_plugin;

uintptr_t interrupted_instruction(const ucontext_t& context) {
#if defined(__x86_64__)
    return static_cast<uintptr_t>(context.uc_mcontext.gregs[REG_RIP]);
#elif defined(__aarch64__)
    return context.uc_mcontext.pc;
#else
    return context.uc_mcontext.__gregs[REG_PC];
#endif
}

#if defined(__x86_64__)
/// Where a signal finds a loop is a matter of luck, and a fault should read the same each time. So the
/// processor goes on an instruction at a time, and the first one of the outermost function that it passes is
/// kept.
class LoopFinder {
public:
    bool is_stepping() const { return steps_left_ > 0; }

    void start(ucontext_t& context) {
        plugin_ = LoadedCode::named(watched_plugin);
        steps_left_ = 4000;
        context.uc_mcontext.gregs[REG_EFL] |= trap_flag;
    }

    /// False after the last step.
    bool step(ucontext_t& context) {
        const uintptr_t instruction = interrupted_instruction(context);
        const std::pair place(context.uc_mcontext.gregs[REG_RSP], ~instruction);
        if (plugin_.holds(instruction) && place > best_) {
            best_ = place;
            note_frames(frames_control->work_frames, &context);
        }
        if (--steps_left_ == 0) context.uc_mcontext.gregs[REG_EFL] &= ~trap_flag;
        return is_stepping();
    }

private:
    static constexpr greg_t trap_flag = 0x100;

    LoadedCode plugin_;
    int steps_left_ = 0;
    std::pair<greg_t, uintptr_t> best_;
};

LoopFinder loop_finder;
#endif

}  // namespace

void watch_frames_of(std::string plugin_name, channel::Control& control) {
    watched_plugin = std::move(plugin_name);
    frames_control = &control;
    // The first walk loads the unwinder, which a handler could not do safely.
    void* frame = nullptr;
    backtrace(&frame, 1);
}

void note_frames(channel::Frames& frames, const ucontext_t* interrupted) {
    // The one frame that is not a return address, and so already lies in the instruction of interest.
    const uintptr_t exact = interrupted ? interrupted_instruction(*interrupted) : 0;
    const LoadedCode plugin = LoadedCode::named(watched_plugin);
    std::array<void*, 64> stack{};
    const auto depth = static_cast<size_t>(backtrace(stack.data(), stack.size()));
    frames = {};
    size_t count = 0;
    for (void* frame : std::span(stack).first(depth)) {
        const auto address = reinterpret_cast<uintptr_t>(frame);
        if (plugin.holds(address) && count < frames.size())
            frames[count++] = address - plugin.start - (address == exact ? 0 : 1);
    }
}

bool answer_where(int signal, const siginfo_t& details, ucontext_t& interrupted) {
    const bool is_asked = signal == channel::where_signal && details.si_pid == getppid();
    if (is_asked) note_frames(frames_control->work_frames, &interrupted);
#if defined(__x86_64__)
    if (is_asked && frames_control->looks_for_loop) {
        loop_finder.start(interrupted);
        return true;
    }
    if (signal == SIGTRAP && loop_finder.is_stepping()) {
        if (!loop_finder.step(interrupted)) frames_control->has_said_where.ring(1);
        return true;
    }
#endif
    if (is_asked) frames_control->has_said_where.ring(1);
    return is_asked;
}

}  // namespace tankyard::arena

// Every `throw` comes here. By the time that the SDK catches an exception, its frames are gone. GCC and the
// library's header declare this function differently, so it has another name in C++.
[[noreturn]] void note_and_throw(void* exception, void* type, void (*destroy)(void*)) asm("__cxa_throw");

void note_and_throw(void* exception, void* type, void (*destroy)(void*)) {
    using namespace tankyard::arena;
    static auto* const next = replaced<void(void*, void*, void (*)(void*))>("__cxa_throw");
    if (running_bot && !bots_share_the_process) note_frames(frames_control->throw_frames, nullptr);
    next(exception, type, destroy);
    __builtin_unreachable();
}

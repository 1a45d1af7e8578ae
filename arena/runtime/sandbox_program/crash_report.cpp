#include "runtime/sandbox_program/crash_report.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <tankyard/detail/records.hpp>

#include "runtime/sandbox/own_signals.hpp"
#include "runtime/sandbox_program/frames.hpp"

namespace tankyard::arena {
namespace {

using channel::Ending;
using channel::stack_bytes;

// A signal handler can reach only globals.
channel::Control* shared_control = nullptr;
uintptr_t stack_top = 0;

std::array<int, 3> system_call_arguments(const mcontext_t& registers) {
#if defined(__x86_64__)
    const std::array values{registers.gregs[REG_RDI], registers.gregs[REG_RSI], registers.gregs[REG_RDX]};
#elif defined(__aarch64__)
    const auto* values = registers.regs;
#else
    const auto* values = &registers.__gregs[REG_A0];
#endif
    return {static_cast<int>(values[0]), static_cast<int>(values[1]), static_cast<int>(values[2])};
}

/// The signal that a trapped call would have sent to this process, or else SIGSYS.
int signal_behind(const siginfo_t& trap, const mcontext_t& registers) {
    const std::array<int, 3> arguments = system_call_arguments(registers);
    if (arguments[0] != getpid()) return SIGSYS;
    return trap.si_syscall == SYS_kill ? arguments[1] : trap.si_syscall == SYS_tgkill ? arguments[2] : SIGSYS;
}

Ending ending_for(int signal, const siginfo_t& details) {
    if (signal == SIGSYS) return Ending::forbidden_call;
    // One large frame can leap far past the stack's end.
    const auto address = reinterpret_cast<uintptr_t>(details.si_addr);
    const bool past_the_stack =
        address < stack_top - stack_bytes / 2 && address > stack_top - 128 * stack_bytes;
    return signal == SIGSEGV && past_the_stack ? Ending::stack_overflow : Ending::signal;
}

void on_fatal_signal(int signal, siginfo_t* details, void* context) {
    auto& interrupted = *static_cast<ucontext_t*>(context);
    if (answer_where(signal, *details, interrupted)) return;
    // Only the codes of signals that a process sends are not positive.
    if (details->si_code <= 0 && details->si_code != SI_TIMER && details->si_pid != getpid()) return;
    if (signal == SIGSYS) signal = signal_behind(*details, interrupted.uc_mcontext);
    while (std::ranges::count(stopping_signals, signal) != 0) pause();

    // The cause comes first: a wrecked stack can kill the process in the walk below.
    channel::CrashReport& report = shared_control->crash_report;
    report.ending = ending_for(signal, *details);
    report.number = signal == SIGSYS ? details->si_syscall : signal;
    report.was_short_of_memory = errno == ENOMEM ? 1 : 0;
    note_frames(report.frames, &interrupted);
    report_and_exit(*shared_control, report.ending, "");
}

[[noreturn]] void on_terminate() {
    if (!std::current_exception()) std::abort();
    note_frames(shared_control->crash_report.frames, nullptr);
    alignas(8) std::array<unsigned char, 8192> bytes{};
    TankyardOutbox outbox{bytes.data(), bytes.size(), 0};
    report_exception(outbox);
    const TankyardRecord& record = *detail::Records(bytes.data(), outbox.used).begin();
    if (record.kind == TANKYARD_OUTPUT_NO_MEMORY) report_and_exit(*shared_control, Ending::no_memory, "");
    report_and_exit(*shared_control, Ending::exception,
                    detail::text_of(record, detail::record_as<TankyardText>(record).text));
}

}  // namespace

void report_crashes_in(channel::Control& control, std::string plugin_name) {
    shared_control = &control;
    watch_frames_of(std::move(plugin_name), control);
    stack_top = reinterpret_cast<uintptr_t>(__builtin_frame_address(0));

    static std::array<char, size_t{128} << 10U> handler_stack;
    const stack_t alternate{handler_stack.data(), 0, handler_stack.size()};
    sigaltstack(&alternate, nullptr);
    struct sigaction action{};
    action.sa_sigaction = on_fatal_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
    sigfillset(&action.sa_mask);
    constexpr std::array left_alone{SIGCHLD, SIGCONT, SIGURG, SIGWINCH, SIGXCPU};
    for (int signal = 1; signal <= SIGRTMAX; ++signal) {
        if (std::ranges::count(left_alone, signal) + std::ranges::count(stopping_signals, signal) != 0)
            continue;
        // Where AddressSanitizer has a handler, its report says more.
        struct sigaction present{};
        sigaction(signal, nullptr, &present);
        if (present.sa_handler == SIG_DFL) sigaction(signal, &action, nullptr);
    }
    std::set_terminate(on_terminate);
    trap_own_uncatchable_signals();
}

void report_and_exit(channel::Control& control, Ending ending, std::string_view text) {
    control.crash_report.ending = ending;
    text.copy(control.crash_report.text, sizeof control.crash_report.text);
    control.replies.ring(control.replies.count() + 2);
    _exit(1);
}

}  // namespace tankyard::arena

#include "runtime/sandbox_program/crash_report.hpp"

#include <execinfo.h>
#include <link.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <span>
#include <tankyard/detail/records.hpp>

#include "runtime/sandbox/own_signals.hpp"

namespace tankyard::arena {
namespace {

using channel::Ending;
using channel::stack_bytes;

// A signal handler can reach only globals.
channel::Control* shared_control = nullptr;
std::string watched_plugin;
uintptr_t stack_top = 0;

struct AddressRange {
    uintptr_t start = 0;
    uintptr_t end = 0;
};

AddressRange plugin_addresses() {
    AddressRange found;
    const auto visit = [](dl_phdr_info* library, size_t, void* result) {
        if (watched_plugin != library->dlpi_name) return 0;
        auto& range = *static_cast<AddressRange*>(result);
        range.start = library->dlpi_addr;
        for (const auto& segment : std::span(library->dlpi_phdr, library->dlpi_phnum)) {
            range.end = std::max(range.end, range.start + segment.p_vaddr + segment.p_memsz);
        }
        return 1;
    };
    dl_iterate_phdr(visit, &found);
    return found;
}

/// `exact` is the one frame that is not a return address, and so already lies in the instruction of interest.
void note_frames(uintptr_t exact) {
    const AddressRange plugin = plugin_addresses();
    std::array<void*, 64> stack{};
    const auto depth = static_cast<size_t>(backtrace(stack.data(), stack.size()));
    std::span<uint64_t> free_frames(shared_control->crash_report.frames);
    for (void* frame : std::span(stack).first(depth)) {
        const auto address = reinterpret_cast<uintptr_t>(frame);
        if (address <= plugin.start || address >= plugin.end || free_frames.empty()) continue;
        free_frames.front() = address - plugin.start - (address == exact ? 0 : 1);
        free_frames = free_frames.subspan(1);
    }
}

uintptr_t interrupted_instruction(const mcontext_t& registers) {
#if defined(__x86_64__)
    return static_cast<uintptr_t>(registers.gregs[REG_RIP]);
#elif defined(__aarch64__)
    return registers.pc;
#else
    return registers.__gregs[REG_PC];
#endif
}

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
    // Only the codes of signals that a process sends are not positive.
    if (details->si_code <= 0 && details->si_code != SI_TIMER && details->si_pid != getpid()) return;
    const mcontext_t& registers = static_cast<const ucontext_t*>(context)->uc_mcontext;
    if (signal == SIGSYS) signal = signal_behind(*details, registers);
    while (std::ranges::count(stopping_signals, signal) != 0) pause();

    // The cause comes first: a wrecked stack can kill the process in the walk below.
    channel::CrashReport& report = shared_control->crash_report;
    report.ending = ending_for(signal, *details);
    report.number = signal == SIGSYS ? details->si_syscall : signal;
    report.was_short_of_memory = errno == ENOMEM ? 1 : 0;
    note_frames(interrupted_instruction(registers));
    report_and_exit(*shared_control, report.ending, "");
}

[[noreturn]] void on_terminate() {
    if (!std::current_exception()) std::abort();
    note_frames(0);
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
    watched_plugin = std::move(plugin_name);
    stack_top = reinterpret_cast<uintptr_t>(__builtin_frame_address(0));
    // The first walk loads the unwinder, which a handler could not do safely.
    void* frame = nullptr;
    backtrace(&frame, 1);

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

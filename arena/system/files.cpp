#include "system/files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/machine.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

using File = std::unique_ptr<FILE, decltype([](FILE* file) { std::fclose(file); })>;

std::string file_problem(std::string_view verb, const fs::path& path, std::string_view reason) {
    return fmt::format("cannot {} {}: {}", verb, in_quotes(path.string()), reason);
}

[[noreturn]] void refuse_file(std::string_view verb, const fs::path& path, int error) {
    const std::string problem = file_problem(verb, path, std::strerror(error));
    if (is_machine_error(error)) throw MachineError(problem);
    throw InputError(problem);
}

bool write_all(FILE* file, std::string_view content) {
    return (content.empty() || std::fwrite(content.data(), content.size(), 1, file) == 1) &&
           std::fflush(file) == 0;
}

}  // namespace

std::string read_file(const fs::path& path, size_t max_bytes) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (error) refuse_file("read", path, error.value());
    if (!fs::is_regular_file(status)) {
        throw InputError(file_problem(
            "read", path, fs::is_directory(status) ? "it is a folder" : "it is not a regular file"));
    }
    const File file(std::fopen(path.c_str(), "rbe"));
    if (!file) refuse_file("read", path, errno);
    const auto size = fs::file_size(path);
    if (size > max_bytes) {
        throw InputError(
            file_problem("read", path, fmt::format("it has {} bytes; the limit is {}", size, max_bytes)));
    }
    std::string content(size, '\0');
    content.resize(std::fread(content.data(), 1, content.size(), file.get()));
    if (std::ferror(file.get()) != 0) refuse_file("read", path, errno);
    return content;
}

void require_writable(const fs::path& path) {
    std::error_code ignored;
    if (path.empty()) throw InputError(file_problem("write", path, "the name is empty"));
    if (fs::is_directory(path, ignored))
        throw InputError(file_problem("write", path, "it is a folder; name a file"));
    const fs::path folder = fs::absolute(path).parent_path();
    if (!fs::is_directory(folder, ignored)) {
        throw InputError(file_problem("write", path, "its folder does not exist; create it first"));
    }
    if (access((fs::exists(path, ignored) ? path : folder).c_str(), W_OK) != 0) {
        throw InputError(file_problem("write", path, std::strerror(errno)));
    }
}

void write_file(const fs::path& path, std::string_view content) {
    require_writable(path);
    std::error_code ignored;
    const bool in_place = fs::exists(path, ignored) && !fs::is_regular_file(path, ignored);
    const fs::path target = in_place ? path : fs::weakly_canonical(fs::absolute(path));
    const fs::path draft =
        in_place ? path : target.parent_path() / fmt::format(".tankyard-{}.part", gettid());
    const File file(std::fopen(draft.c_str(), "wbe"));
    if (!file) refuse_file("write", path, errno);
    if (write_all(file.get(), content) && (in_place || std::rename(draft.c_str(), target.c_str()) == 0))
        return;
    const std::string problem = file_problem("write", path, std::strerror(errno));
    if (!in_place) fs::remove(draft, ignored);
    throw std::runtime_error(problem);
}

void print(std::string_view text) {
    if (!write_all(stdout, text)) {
        throw std::runtime_error(fmt::format("cannot write to standard output: {}", std::strerror(errno)));
    }
}

}  // namespace tankyard::arena

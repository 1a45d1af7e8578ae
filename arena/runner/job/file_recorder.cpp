#include "runner/job/file_recorder.hpp"

#include <cerrno>
#include <cstring>

#include "support/text.hpp"
#include "system/files.hpp"
#include "system/log.hpp"

namespace tankyard::arena {

FileRecorder::FileRecorder(const RecordOptions& options)
    : Recorder(options.debug_output), path_(options.file) {
    require_writable(path_);
}

void FileRecorder::write_block(std::string_view block) {
    if (is_full()) return;
    std::string bytes = framed_block(block);
    if (written_ == 0) {
        file_.reset(std::fopen(path_.c_str(), "wbe"));
        bytes.insert(0, replay_preamble());
    }
    written_ += bytes.size();
    if (is_full()) {
        log_warning(full_warning);
    } else if (!file_ || std::fwrite(bytes.data(), bytes.size(), 1, file_.get()) != 1 ||
               std::fflush(file_.get()) != 0) {
        const std::string reason = std::strerror(errno);
        throw std::runtime_error("cannot write " + in_quotes(path_.string()) + ": " + reason);
    }
}

}  // namespace tankyard::arena

#pragma once

#include <cstdio>
#include <memory>

#include "runner/job/battle_job.hpp"

namespace tankyard::arena {

/// A bot's name as part of a file's. One that had to be changed gains part of its hash, so two bots never get
/// one file.
std::string file_stem_for(const std::string& name);

/// Writes what one battle's bots log and print, as it comes, to a file for each in `options.log_folder`. A
/// battle that is started again writes its files again.
class LogFiles {
public:
    LogFiles(const BattleJob& job, const PlayOptions& options);

    void write(size_t seat, int round, int turn, const std::string& line);

private:
    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };
    struct Log {
        std::filesystem::path path;
        std::unique_ptr<std::FILE, Close> file;
        size_t bytes = 0;
    };

    void append(Log& log, const std::string& text);

    std::string heading_;
    std::vector<Log> logs_;
};

}  // namespace tankyard::arena

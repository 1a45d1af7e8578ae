#pragma once

#include <filesystem>
#include <memory>

namespace tankyard::arena {

/// A new folder that only this user can enter, removed with all that it holds when this ends.
class TemporaryFolder {
public:
    /// Under $TMPDIR. Those of an arena that was killed are removed by a later one.
    TemporaryFolder();
    /// In a folder of the caller's, so that its files can be renamed into that one.
    explicit TemporaryFolder(const std::filesystem::path& place);
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const std::filesystem::path& path() const { return path_; }

private:
    class Parent;

    std::shared_ptr<const Parent> parent_;
    std::filesystem::path path_;
};

}  // namespace tankyard::arena

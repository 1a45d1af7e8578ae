#pragma once

#include <filesystem>
#include <memory>

namespace tankyard::arena {

/// A new folder under $TMPDIR that only this user can enter, removed with all that it holds when this ends.
/// Those of an arena that was killed are removed by a later one.
class TemporaryFolder {
public:
    TemporaryFolder();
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

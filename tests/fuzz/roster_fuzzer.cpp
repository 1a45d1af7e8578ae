#include "course/owners.hpp"
#include "support/errors.hpp"
#include "system/cache_folder.hpp"
#include "system/files.hpp"
#include "system/temporary_folder.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace tankyard::arena;
    static const TemporaryFolder work(std::filesystem::temp_directory_path());
    write_file(work.path() / "class.csv", {reinterpret_cast<const char*>(data), size});
    try {
        const Roster roster = read_roster(work.path() / "class.csv", "");
        Owners(roster).knows("cup-ann");
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}

// Everything that reads a bot's source, or what a compiler said of it, without compiling it.
#include "course/platforms.hpp"
#include "loading/compiling/compiler_messages.hpp"
#include "loading/compiling/mistakes.hpp"
#include "loading/compiling/source_outline.hpp"
#include "loading/robots/class_file.hpp"
#include "system/cache_folder.hpp"
#include "system/files.hpp"
#include "system/temporary_folder.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace tankyard::arena;
    static const TemporaryFolder work(std::filesystem::temp_directory_path());
    const std::string text(reinterpret_cast<const char*>(data), size);
    const SourceSet set{"bot.cpp", work.path(), {work.path() / "bot.cpp"}, {}};
    write_file(set.sources.front(), text);
    has_bot_macro(text);
    included_names(text);
    find_silent_mistakes(set);
    abridged(read_compiler_output(text, set).errors);
    read_java_source(text, "Robot");
    parse_upload_name(without_resubmission_mark(text.substr(0, 255)));
    return 0;
}

// The reader of plugins' files, which runs outside the sandbox.
#include "runtime/native/plugin_image.hpp"
#include "support/errors.hpp"
#include "system/descriptor.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace tankyard::arena;
    const Descriptor file = sealed_file({reinterpret_cast<const char*>(data), size});
    try {
        PluginImage::read(name_of_open_file(file.get()), "plugin");
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}

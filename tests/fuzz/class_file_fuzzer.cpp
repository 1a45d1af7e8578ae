#include "loading/robots/class_file.hpp"
#include "support/errors.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    try {
        tankyard::arena::read_class_file({reinterpret_cast<const char*>(data), size});
    } catch (const tankyard::arena::InputError&) {
        return 0;
    }
    return 0;
}

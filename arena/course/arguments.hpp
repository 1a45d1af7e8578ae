// Reads the BOT and DIR arguments into downloads.
#pragma once

#include "course/decisions.hpp"
#include "course/owners.hpp"

namespace tankyard::arena {

struct HandedIn {
    /// The BOTs are one more download, after the DIRs.
    std::vector<Download> downloads;
    /// A sample is nobody's, whatever it is called.
    std::vector<HandIn> samples;
};

/// InputError for an argument that names nothing, or a DIR that cannot be read.
HandedIn read_arguments(const std::vector<std::string>& arguments, const Course& course, const Owners& owners,
                        const EntryOptions& options, const std::stop_token& stop);

}  // namespace tankyard::arena

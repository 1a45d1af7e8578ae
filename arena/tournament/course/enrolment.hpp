// Joins a class's list to its entries.
#pragma once

#include "runner/admission.hpp"
#include "tournament/course/class_list.hpp"

namespace tankyard::arena {

/// Gives each student's entry their display name, and each student without one a rejection that says so. An
/// entry of nobody on the list keeps its name, with a warning.
void enrol(Admitted& roster, const std::vector<RosterRow>& students);

/// A copy under another name, which its tank takes too if it has only one.
EntrantPtr renamed(const Entrant& entrant, const std::string& name, Submission submission);

}  // namespace tankyard::arena

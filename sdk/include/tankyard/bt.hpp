// The behaviour-tree toolkit, but for XML, which is in bt/xml.hpp. docs/behaviour-trees.md teaches it.
#pragma once

#include <tankyard/bt/choices.hpp>
#include <tankyard/bt/conditions.hpp>
#include <tankyard/bt/moves.hpp>
#include <tankyard/bt/parallel.hpp>
#include <tankyard/bt/sequences.hpp>
#include <tankyard/bt/timers.hpp>
#include <tankyard/bt/turret.hpp>

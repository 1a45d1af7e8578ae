// Every node, for a tree in C++. bt.hpp has the basic ones, and is quicker to compile.
#pragma once

#include <tankyard/bt.hpp>
#include <tankyard/bt/dodging.hpp>
#include <tankyard/bt/entries.hpp>
#include <tankyard/bt/learning_gun.hpp>
#include <tankyard/bt/messages.hpp>
#include <tankyard/bt/more_sequences.hpp>
#include <tankyard/bt/plain_orders.hpp>
#include <tankyard/bt/scripts.hpp>
#include <tankyard/bt/switch.hpp>

// Catch2 2 ships no compiled main().
#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
